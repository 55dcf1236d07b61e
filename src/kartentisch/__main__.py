"""`python -m kartentisch`."""

from kartentisch.cli import main

if __name__ == "__main__":
    main()
