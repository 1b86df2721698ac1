from cardnight.cli import main

main()
