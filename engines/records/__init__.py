"""A finished game, written down: its actions, and what each viewer saw happen."""

from engines.records.reading import MAX_RECORD_BYTES, read_record
from engines.records.verifying import Divergence, Verdict, verify_record
from engines.records.writing import Recorder

__all__ = ["MAX_RECORD_BYTES", "Divergence", "Recorder", "Verdict", "read_record", "verify_record"]
