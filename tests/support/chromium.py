"""Finding Chromium. Run as a module, it fetches Playwright's own if there is none."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

from playwright.sync_api import sync_playwright


def chromium_on_path():
    # The headless shell does the same work in half the time.
    names = ("chromium-headless-shell", "chromium", "chromium-browser", "google-chrome", "chrome")
    return os.environ.get("CHROMIUM") or next(filter(None, map(shutil.which, names)), None)


if __name__ == "__main__" and not chromium_on_path():
    with sync_playwright() as playwright:
        fetched = Path(playwright.chromium.executable_path).exists()
    if not fetched and subprocess.call([sys.executable, "-m", "playwright", "install", "chromium"]):
        sys.exit("Could not fetch Chromium. Install it, or set CHROMIUM to its path.")
