"""This module lets `python -m kartentisch` run the command line."""

from kartentisch.cli import main

if __name__ == "__main__":
    main()
