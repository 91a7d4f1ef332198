"""`python -m pentacade` is the `pentacade` command."""

from pentacade.cli import main

if __name__ == "__main__":
    main()
