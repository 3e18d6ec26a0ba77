"""Keeps a guest of the card running, to be tried by hand.

python3 -m tests.image.by_hand                       starts it, until Ctrl-C
python3 -m tests.image.by_hand 'print(box.status())' runs Python against it
"""

import io
import signal
import sys
import tarfile

from tests.image.card import BUILT, PROJECT, Card

LINK = BUILT.parent / "guest"
SITE = "/opt/clubclock/current/lib/python3*/site-packages"


class ByHand(Card):
    def leave(self):
        for channel in self._channels:
            channel.close()

    @classmethod
    def join(cls):
        box = cls.__new__(cls)
        box.folder, box._channels = LINK.resolve(), []
        box._connect_monitor()
        box._agent = box._connect("agent")
        return box

    def sh(self, command):
        print(*self.attempt(command), sep="\n")

    def push_program(self):
        """Restarts the clock on this checkout's kiosk/ and web pages. They last until the guest restarts."""
        packed = io.BytesIO()
        with tarfile.open(fileobj=packed, mode="w:gz") as archive:
            for path in [*PROJECT.glob("kiosk/**/*.py"), *PROJECT.glob("assets/web/**/*.*")]:
                archive.add(path, str(path.relative_to(PROJECT)).replace("assets/", "kiosk/_assets/", 1))
        self.write("/run/program.tgz", packed.getvalue())
        # Only what differs is copied, as compiling the rest again would take a minute.
        self.run(f"""
            site=$(echo {SITE}); mkdir -p /run/program/{{upper,work,new}}; cd /run/program
            mountpoint -q $site ||
                mount -t overlay -o lowerdir=$site,upperdir=upper,workdir=work overlay $site
            rm -rf new/*; tar -C new -xzmf /run/program.tgz; cd new
            LC_ALL=C diff -rqN -x __pycache__ kiosk $site/kiosk | cut -d' ' -f2 | while read -r file; do
                if [[ -e $file ]]; then install -Dm644 $file $site/$file
                elif [[ $file = *.py ]]; then rm $site/$file; fi
            done
            python3 -m compileall -q $site/kiosk; systemctl restart clubclock
        """)


if __name__ == "__main__":
    if len(sys.argv) > 1:
        exec(sys.argv[1], {"box": ByHand.join()})
    else:
        box = ByHand(sound_card=True)
        LINK.unlink(missing_ok=True)
        LINK.symlink_to(box.folder)
        signal.signal(signal.SIGTERM, signal.default_int_handler)
        try:
            box.launch()
            box.leave()
            signal.pause()
        finally:
            box.discard()
