"""`python -m app` is the `racenight` command."""

from app.cli import main

if __name__ == "__main__":
    main()
