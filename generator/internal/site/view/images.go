package view

import (
	"slices"
	"strings"

	"github.com/enpitsu-kb/enpitsu/generator/internal/text/markup"
	"github.com/enpitsu-kb/enpitsu/generator/internal/text/markup/media"
)

// image finds an image that a passage in a file shows. What is wrong with one is for check to say.
func (s *Site) image(from, address string) (markup.Image, bool) {
	name := media.Locate(from, address)
	image, err := media.Read(s.Files, name)
	return markup.Image{URL: s.base + media.URL(name), Width: image.Width, Height: image.Height}, err == nil
}

// writeImages publishes only what a passage shows.
func (s *Site) writeImages(write func(string, []byte) error) error {
	for _, name := range s.shownImages() {
		if image, err := media.Read(s.Files, name); err == nil {
			if err := write(media.Path(name), image.Data); err != nil {
				return err
			}
		}
	}
	return nil
}

// LeftOutImages says why each image of content/ that a passage shows cannot be published.
func (s *Site) LeftOutImages() (reasons []error) {
	for _, name := range slices.Compact(slices.Sorted(slices.Values(s.shownImages()))) {
		if _, err := media.Read(s.Files, name); err != nil && name != "" {
			reasons = append(reasons, err)
		}
	}
	return reasons
}

func (s *Site) shownImages() (names []string) {
	for _, p := range s.KB.Projects {
		for _, w := range p.Writings() {
			for _, passage := range w.Prose {
				if !strings.Contains(passage.Markdown, "![") {
					continue
				}
				_, images := markup.Links(passage.Markdown)
				for _, address := range images {
					names = append(names, media.Locate(passage.File, address))
				}
			}
		}
	}
	return names
}
