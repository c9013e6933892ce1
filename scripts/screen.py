"""A private Xvfb for the benchmarks, whose pixels can be watched."""
import contextlib
import mmap
import os
import pathlib
import subprocess
import tempfile
import time


@contextlib.contextmanager
def running(*command: str, **options):
    process = subprocess.Popen(command, **{"stdout": subprocess.DEVNULL, "stderr": subprocess.DEVNULL, **options})
    try:
        yield process
    finally:
        process.kill()
        process.wait()


def resident_mib(pid: int) -> float:
    return int(pathlib.Path(f"/proc/{pid}/statm").read_text().split()[1]) * os.sysconf("SC_PAGE_SIZE") / 2**20


class Screen:
    def __init__(self, env: dict[str, str], pixels: mmap.mmap, size: int):
        self.env, self._pixels, self._start = env, pixels, len(pixels) - size

    def sample(self, every: int) -> bytes:
        """The green of one pixel in every so many."""
        return self._pixels[self._start + 1::4 * every]

    def watch(self, start: float, seconds: float, every: int, before: bytes, pause: float) -> list[tuple[float, bytes]]:
        """Each new frame, with its milliseconds since start. The first is before."""
        frames = [(0.0, before)]
        while time.monotonic() - start < seconds:
            if (frame := self.sample(every)) != frames[-1][1]:
                frames.append(((time.monotonic() - start) * 1000, frame))
            time.sleep(pause)
        return frames

    def xdotool(self, *words: str) -> None:
        subprocess.run(["xdotool", *words], env=self.env, check=True)

    def focus(self) -> None:
        self.xdotool("search", "--sync", "--name", "Johann - Roan", "windowfocus", "--sync")


def differences(a: bytes, b: bytes) -> int:
    return sum(x != y for x, y in zip(a, b))


@contextlib.contextmanager
def screen(width: int, height: int):
    """Programs run on it have a new home folder."""
    with tempfile.TemporaryDirectory() as home:
        server = subprocess.Popen(
            ["Xvfb", "-displayfd", "1", "-screen", "0", f"{width}x{height}x24", "-fbdir", home, "-wr", "-noreset", "-nolisten", "tcp"],
            stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True)
        try:
            env = dict(os.environ, HOME=home, LANG="en_US.UTF-8", DISPLAY=":" + server.stdout.readline().strip())
            with open(f"{home}/Xvfb_screen0", "rb") as file:
                yield Screen(env, mmap.mmap(file.fileno(), 0, prot=mmap.PROT_READ), width * height * 4)
        finally:
            server.terminate()
            server.wait()
