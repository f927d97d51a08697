"""A worker that forgets which commands it has applied, to show that a run would notice."""

from app.cli import main
from app.rooms import receipts

if __name__ == "__main__":
    receipts.KEPT = 0
    main()
