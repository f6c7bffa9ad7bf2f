"""Lets `python -m rules18xx` stand in for the command."""

from rules18xx.cli import main

if __name__ == "__main__":
    main()
