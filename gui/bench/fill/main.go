// Command fill makes a library for scripts/bench.
package main

import (
	"flag"
	"log"

	"roan/gui/bench/campaign"
	"roan/sheet/library"
)

func main() {
	scale := flag.Int("scale", 1, "how many times the usual size")
	seed := flag.Uint64("seed", 1, "of its text and dice")
	flag.Parse()
	if flag.NArg() != 1 {
		log.Fatal("usage: fill [-scale N] [-seed N] FOLDER")
	}
	if err := campaign.Fill(library.Library(flag.Arg(0)), *scale, *seed); err != nil {
		log.Fatal(err)
	}
}
