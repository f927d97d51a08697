from tests.support.sprint import with_sprint

__all__ = ["with_sprint"]
