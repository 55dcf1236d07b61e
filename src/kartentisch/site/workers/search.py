"""The worker that searches, so that no move ever waits for a hint or a review."""

import pickle
import traceback


def run(job: bytes) -> bytes:
    """Call a pickled function, and return its result or its exception, pickled."""
    try:
        return pickle.dumps((pickle.loads(job)(), None))
    except Exception as error:
        traceback.print_exc()  # A pickled exception has lost its traceback.
        return pickle.dumps((None, error))
