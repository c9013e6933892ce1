#!/usr/bin/python3
"""Rebuilds the built-in fonts from Debian's fonts-noto-core, with python3-fonttools.

They keep Latin, Greek and Cyrillic, and a few signs. Kerning is flattened into a plain kern table,
which is quick to load, and which the window's own lettering and Fyne's fields both read.
"""
import os
import tempfile

from fontTools import merge, subset
from fontTools.ttLib import TTFont, newTable
from fontTools.ttLib.tables._k_e_r_n import KernTable_format_0

NOTO = "/usr/share/fonts/truetype/noto"
LETTERS = "20-7E,A0-17F,18F,192,1A0-1B0,1CD-1DC,218-21B,259,2B9-2DD,300-328,384-3CE,400-45F,490-4F9,1E00-1EFF,1F00-1FFF," \
          "2010-2027,2030-203A,20AC,2116,2122,FFFD"
SIGNS = {"NotoSansMath-Regular": "2190-2193,2212", "NotoSansSymbols2-Regular": "25BC,25CF,2605,2606,2713"}
KERNED = [*range(0x21, 0x7F), 0x2018, 0x2019, 0x201C, 0x201D]


def cut(name: str, unicodes: str, folder: str) -> str:
    path = f"{folder}/{name}.ttf"
    subset.main([f"{NOTO}/{name}.ttf", f"--unicodes={unicodes}", "--no-hinting", "--notdef-outline", "--name-IDs=*",
                 "--drop-tables+=vhea,vmtx,MATH,GSUB,GPOS,GDEF", f"--output-file={path}"])
    return path


def kerning(font: TTFont) -> dict[tuple[str, str], int]:
    glyphs = [font.getBestCmap()[code] for code in KERNED]
    pairs: dict[tuple[str, str], int] = {}
    for lookup in font["GPOS"].table.LookupList.Lookup:
        for table in (getattr(sub, "ExtSubTable", sub) for sub in lookup.SubTable):
            if table.LookupType != 2:
                continue
            for index, first in enumerate(table.Coverage.glyphs):
                if first not in glyphs:
                    continue
                if table.Format == 1:
                    values = {pair.SecondGlyph: pair.Value1 for pair in table.PairSet[index].PairValueRecord}
                else:
                    row = table.Class1Record[table.ClassDef1.classDefs.get(first, 0)].Class2Record
                    values = {second: row[table.ClassDef2.classDefs.get(second, 0)].Value1 for second in glyphs}
                for second in values.keys() & glyphs:
                    pairs.setdefault((first, second), getattr(values[second], "XAdvance", 0))
    return {pair: advance for pair, advance in pairs.items() if advance}


def build(name: str, folder: str) -> None:
    whole = TTFont(f"{NOTO}/{name}.ttf")
    parts = [cut(name, LETTERS, folder)] + [cut(sign, unicodes, folder) for sign, unicodes in SIGNS.items()]
    font = merge.Merger().merge(parts)
    # Merging takes the tallest font's line height; put the text font's back.
    for table, fields in {"hhea": "ascent descent lineGap",
                          "OS/2": "sTypoAscender sTypoDescender sTypoLineGap usWinAscent usWinDescent"}.items():
        for field in fields.split():
            setattr(font[table], field, getattr(whole[table], field))
    theirs, ours = whole.getBestCmap(), font.getBestCmap()
    renamed = {theirs[code]: ours[code] for code in KERNED}
    pairs = KernTable_format_0()
    pairs.coverage = 1
    pairs.kernTable = {(renamed[first], renamed[second]): advance for (first, second), advance in kerning(whole).items()}
    font["kern"] = newTable("kern")
    font["kern"].version, font["kern"].kernTables = 0, [pairs]
    font.save(f"{os.path.dirname(os.path.abspath(__file__))}/{name}.ttf")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as work:
        for face in ("NotoSans-Regular", "NotoSans-Bold", "NotoSans-Italic", "NotoSans-BoldItalic", "NotoSerif-Bold"):
            build(face, work)
