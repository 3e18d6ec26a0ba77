"""Prints, as JSON, how likely each encoding in the arguments is for the text on standard input.

It runs as a process of its own, so that the clock does not keep the library's models in memory all night.
"""

import codecs
import json
import sys


def main() -> None:
    import chardet

    found = chardet.detect_all(sys.stdin.buffer.read(), ignore_threshold=True, include_encodings=sys.argv[1:])
    print(
        json.dumps(
            {codecs.lookup(name).name: one["confidence"] for one in found if (name := one["encoding"])}
        )
    )


if __name__ == "__main__":
    main()
