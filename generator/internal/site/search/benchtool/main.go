// Benchtool lets bench/, which cannot import the generator's packages, run search's stage alone.
//
//	benchtool SITE        prints the site's corpus as JSON
//	benchtool SITE DIR    reads the site and exports its index into DIR
package main

import (
	"context"
	"encoding/json"
	"log"
	"os"

	"github.com/enpitsu-kb/enpitsu/generator/internal/site/build"
	"github.com/enpitsu-kb/enpitsu/generator/internal/site/search"
)

func main() {
	if len(os.Args) != 2 && len(os.Args) != 3 {
		log.Fatal("usage: benchtool SITE [DIR]")
	}
	site, findings := build.Load(os.Args[1])
	err := findings.Err()
	if err != nil {
		log.Fatal(err)
	}
	in := site.Searched()
	if len(os.Args) == 3 {
		err = search.Export(context.Background(), in, os.Args[2])
	} else {
		err = json.NewEncoder(os.Stdout).Encode(search.Corpus(in))
	}
	if err != nil {
		log.Fatal(err)
	}
}
