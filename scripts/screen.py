"""A private Xvfb for the benchmarks, whose pixels can be watched."""
import contextlib
import ctypes
import mmap
import os
import pathlib
import random
import subprocess
import tempfile
import time

xdo = ctypes.CDLL("libxdo.so.3")  # starting xdotool itself would take a third of the time measured
xdo.xdo_new.restype = ctypes.c_void_p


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


def cpu_seconds(pid: int) -> float:
    return sum(int(task.read_text().split()[0]) for task in pathlib.Path(f"/proc/{pid}/task").glob("*/schedstat")) / 1e9


class Screen:
    def __init__(self, env: dict[str, str], pixels: mmap.mmap, size: int):
        self.env, self._pixels, self._start = env, pixels, len(pixels) - size
        self._keyboard = ctypes.c_void_p(xdo.xdo_new(env["DISPLAY"].encode()))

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
        self.xdotool("search", "--sync", "--onlyvisible", "--name", " - Roan$|^One entry$", "windowfocus", "--sync")

    def do(self, step: str) -> None:
        """A step is a key, a place to click as X:Y, or wheel, for one notch up."""
        if ":" in step:
            self.xdotool("mousemove", *step.split(":"), "sleep", "0.1", "click", "1")
        elif step == "wheel":
            xdo.xdo_click_window(self._keyboard, ctypes.c_ulong(0), 4)
        else:
            xdo.xdo_send_keysequence_window(self._keyboard, ctypes.c_ulong(0), step.encode(), 0)

    def follow(self, step: str, every: int) -> list[tuple[float, bytes]]:
        """The frames of the quarter second after a step."""
        time.sleep(random.random() / 60)  # Fyne looks for keys 60 times a second
        before, start = self.sample(every), time.monotonic()
        self.do(step)
        return self.watch(start, 0.25, every, before, 0.001)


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
