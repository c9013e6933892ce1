// Command fill makes a library for scripts/bench.
package main

import (
	"flag"
	"log"
	"path/filepath"

	"roan/gui/bench/campaign"
	"roan/sheet/library"
)

func main() {
	scale := flag.Int("scale", 1, "how many times the usual size; 0 for only the built-in example")
	seed := flag.Uint64("seed", 1, "of its text and dice")
	flag.Parse()
	if flag.NArg() != 1 {
		log.Fatal("usage: fill [-scale N] [-seed N] FOLDER")
	}
	folder, err := filepath.Abs(flag.Arg(0))
	if err != nil {
		log.Fatal(err)
	}
	if err := campaign.Fill(library.Library(folder), *scale, *seed); err != nil {
		log.Fatal(err)
	}
}
