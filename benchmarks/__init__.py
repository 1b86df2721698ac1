"""Speed, memory and strength. docs/figures.md has the results."""
