#!/bin/sh
# Rebuilds the built-in fonts from Debian's fonts-noto-core, with python3-fonttools.
# They keep Latin, Greek and Cyrillic. Small fonts with few layout features start faster.
set -eu
cd "$(dirname "$0")"
noto=/usr/share/fonts/truetype/noto
work=$(mktemp -d)
trap 'rm -r "$work"' EXIT
tool() { name=$1; shift; /usr/bin/python3 -m "fontTools.$name" "$@"; }
subset() {
	tool subset "$noto/$1.ttf" --unicodes="$2" --layout-features="$3" --layout-scripts=DFLT,latn,grek,cyrl \
		--no-hinting --notdef-outline --name-IDs='*' --drop-tables+=vhea,vmtx,MATH --output-file="$work/$1.ttf"
}

letters=20-7E,A0-24F,2B0-36F,370-52F,1E00-1FFF,2010-2027,2030-205E,20A0-20BF,2116,2122,FFFD
subset NotoSansMath-Regular 2190-2193,2212 ''
subset NotoSansSymbols2-Regular 25BC,25CF,2605,2606,2713 ''
for font in NotoSans-Regular NotoSans-Bold NotoSerif-Bold; do
	subset "$font" "$letters" kern,mark
	(cd "$work" && tool merge "$font.ttf" NotoSansMath-Regular.ttf NotoSansSymbols2-Regular.ttf >/dev/null)
	# Merging takes the tallest font's line height; put the text font's back.
	/usr/bin/python3 - "$work/$font.ttf" "$work/merged.ttf" "$font.ttf" <<-'PYTHON'
		import sys
		from fontTools.ttLib import TTFont
		text, merged = TTFont(sys.argv[1]), TTFont(sys.argv[2])
		for table, fields in {"hhea": "ascent descent lineGap",
		                      "OS/2": "sTypoAscender sTypoDescender sTypoLineGap usWinAscent usWinDescent"}.items():
		    for field in fields.split():
		        setattr(merged[table], field, getattr(text[table], field))
		merged.save(sys.argv[3])
	PYTHON
done
