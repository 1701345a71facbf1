// Benchtool gives a site's corpus to bench/, which cannot import the generator's packages.
// It writes gob, since the corpus's JSON leaves out the names of its topics.
package main

import (
	"encoding/gob"
	"log"
	"os"

	"github.com/enpitsu-kb/enpitsu/generator/internal/site/build"
	"github.com/enpitsu-kb/enpitsu/generator/internal/site/search"
)

func main() {
	if len(os.Args) != 2 {
		log.Fatal("usage: benchtool SITE")
	}
	site, findings := build.Load(os.Args[1])
	if err := findings.Err(); err != nil {
		log.Fatal(err)
	}
	if err := gob.NewEncoder(os.Stdout).Encode(search.Corpus(site.Searched())); err != nil {
		log.Fatal(err)
	}
}
