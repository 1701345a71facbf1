package article

import (
	"cmp"
	"slices"
	"strings"

	"github.com/enpitsu-kb/enpitsu/generator/internal/text/lists"
)

// comparison sets an article beside the export that it began as, and beside the export of today's guide.
type comparison struct {
	article            []piece
	now                Exported
	stamped            bool     // or else nothing is known of how the article began
	first              []digest // the pieces that it began with
	inFirst, inArticle map[digest]int
	inNow              map[digest]int
	nowAt              map[string][]piece // by place
}

func (i Imported) compare(now Exported) comparison {
	c := comparison{article: i.pieces, now: now, nowAt: map[string][]piece{}}
	if s := i.stamp; s != nil && s.Guide == now.stamp.Guide && s.Lang == now.stamp.Lang {
		c.stamped, c.first = true, s.digests()
	}
	c.inFirst, c.inArticle, c.inNow = counts(c.first), counts(digestsOf(i.pieces)), counts(digestsOf(now.pieces))
	for _, p := range now.pieces {
		c.nowAt[p.place] = append(c.nowAt[p.place], p)
	}
	return c
}

func digestsOf(pieces []piece) (all []digest) {
	for _, p := range pieces {
		all = append(all, p.digest())
	}
	return all
}

func counts(all []digest) map[digest]int {
	n := map[digest]int{}
	for _, d := range all {
		n[d]++
	}
	return n
}

// guideHas reports whether today's guide says what a piece of the article does.
func (c comparison) guideHas(p piece) bool {
	if p.role == roleOther && p.place == generatedPlace && !c.stamped && linesNotIn(p.shown, c.now.Text) == "" {
		return true // an earlier version wrote less there
	}
	return c.inNow[p.digest()] > 0 || slices.ContainsFunc(c.nowAt[p.place], func(q piece) bool {
		return p.role == roleEntry && p.value == "" || p.isPassage() && trimmed(q.source[string(p.lang)].Markdown) == trimmed(p.value)
	})
}

// isNew reports whether a person has put a piece into the article, and the guide lacks it.
func (c comparison) isNew(p piece) bool {
	return p.role != roleMark && (p.role != roleEntry || c.stamped) && c.inFirst[p.digest()] == 0 && !c.guideHas(p)
}

// isRemoved reports whether a person has taken a piece of today's export out of the article, or rewritten it.
func (c comparison) isRemoved(p piece) bool {
	d := p.digest()
	return p.role != roleEntry && c.inArticle[d] < min(c.inFirst[d], c.inNow[d])
}

// firstMoved finds a passage that a person has moved, unless the guide has the same order by now.
func (c comparison) firstMoved() (piece, bool) {
	inAll := func(d digest) bool { return c.inFirst[d] == 1 && c.inArticle[d] == 1 && c.inNow[d] == 1 }
	pieces := lists.Where(c.article, func(p piece) bool { return p.role != roleMark && inAll(p.digest()) })
	order := digestsOf(pieces)
	ordered := counts(order)
	inOrder := func(d digest) bool { return ordered[d] > 0 }
	if first := lists.Where(c.first, inOrder); !slices.Equal(order, lists.Where(digestsOf(c.now.pieces), inOrder)) {
		for i := range order {
			if order[i] != first[i] {
				return pieces[i], true
			}
		}
	}
	return piece{}, false
}

// Unmerged lists what would be lost if today's export took the article's place.
func (i Imported) Unmerged(now Exported) (lost []Remark) {
	c, named := i.compare(now), map[string]bool{}
	for _, p := range lists.Where(c.article, c.isNew) {
		if p.role == roleOther {
			p.shown = cmp.Or(linesNotIn(p.shown, now.Text), p.shown)
		}
		lost, named[p.place] = append(lost, p.remark(p.place+", which the guide lacks")), true
	}
	removed := lists.Where(now.pieces, c.isRemoved)
	for _, p := range removed {
		wentWithItsPassage := p.role == roleMark && slices.ContainsFunc(removed, func(q piece) bool { return q.role != roleMark && q.line == p.line })
		if !named[p.place] && !wentWithItsPassage {
			lost = append(lost, Remark{LeftOut: true, Reason: "the change or removal of " + p.place, Text: p.shown})
		}
	}
	if p, moved := c.firstMoved(); moved {
		lost = append(lost, p.remark("the move of "+p.place))
	}
	return lost
}

// linesNotIn shortens a long piece to what is new in it.
func linesNotIn(text, other string) string {
	lines := strings.Split(other, "\n")
	return strings.Join(lists.Where(strings.Split(text, "\n"), func(l string) bool { return !slices.Contains(lines, l) }), "\n")
}
