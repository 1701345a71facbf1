package kb

import (
	"cmp"
	"fmt"
	"regexp"
	"strconv"
	"strings"
)

// Version names a release as its project writes it, except that X.Y.0 is written X.Y.
//
// 24.04 and 24.4 are one release to Compare, and two to ==. Spellings gives a project's versions one spelling.
type Version struct {
	Major, Minor, Patch int

	suffix string   // puts it after X.Y.Z and before the next patch: ".4", "a" or ".post1"
	zeros  [3]uint8 // that lead each number
	short  bool     // the suffix follows the minor number, as in 3.3a
}

// VersionSyntax matches a version without its "v". The letter x is no suffix, as it stands for any number.
const VersionSyntax = `(\d{1,9})\.(\d{1,9})(?:\.(\d{1,9}))?((?:\.\d{1,9}){0,2}(?:\.post\d{1,9}|p\d{1,9}|z?[a-wyz])?)`

var (
	versionPattern = regexp.MustCompile(`^[vV]?` + VersionSyntax + `$`)
	digitRun       = regexp.MustCompile(`\d+`)
)

// ParseVersion reads 1.33, v1.33.0, 1.33.2, 24.04, 1.2.3.4, 1.0.2a or 1.2.post1.
func ParseVersion(s string) (Version, error) {
	m := versionPattern.FindStringSubmatch(s)
	if m == nil {
		return Version{}, fmt.Errorf("%q is not a release such as 1.33 or 1.33.2", s)
	}
	v := Version{suffix: strings.TrimSuffix(strings.TrimSuffix(m[4], ".0"), ".0")}
	for i, number := range []*int{&v.Major, &v.Minor, &v.Patch} {
		if *number, _ = strconv.Atoi(m[i+1]); m[i+1] != "" { // an absent patch is 0
			v.zeros[i] = uint8(len(m[i+1]) - len(strconv.Itoa(*number)))
		}
	}
	if v.short = m[3] == "" && v.suffix != ""; !v.IsPatch() {
		return v.Series(), nil
	}
	return v, nil
}

func (v Version) digits(place, number int) string {
	return strings.Repeat("0", int(v.zeros[place])) + strconv.Itoa(number)
}

func (v Version) String() string {
	if v.IsPatch() && !v.short {
		return v.Full()
	}
	return v.digits(0, v.Major) + "." + v.digits(1, v.Minor) + v.suffix
}

// Full formats a release with its patch number, even if that is 0. In a list of patches, "1.33" could mean the whole series.
func (v Version) Full() string {
	if v.short {
		return v.String()
	}
	return v.Series().String() + "." + v.digits(2, v.Patch) + v.suffix
}

// Compare orders versions by number.
func (v Version) Compare(w Version) int {
	order := cmp.Or(cmp.Compare(v.Major, w.Major), cmp.Compare(v.Minor, w.Minor), cmp.Compare(v.Patch, w.Patch))
	if order != 0 || v.suffix == w.suffix {
		return order
	}
	widen := func(digits string) string { return fmt.Sprintf("%09s", digits) }
	return cmp.Compare(digitRun.ReplaceAllStringFunc(v.suffix, widen), digitRun.ReplaceAllStringFunc(w.suffix, widen))
}

// IsZero reports whether the version is unset.
func (v Version) IsZero() bool { return v.Unpadded() == Version{} }

// IsPatch reports whether v follows the first release of its series.
func (v Version) IsPatch() bool { return v.Patch > 0 || v.suffix != "" }

// Series returns the minor release that v belongs to.
func (v Version) Series() Version {
	return Version{Major: v.Major, Minor: v.Minor, zeros: [3]uint8{v.zeros[0], v.zeros[1]}}
}

// Next returns the minor release after v's.
func (v Version) Next() Version { return v.Series().step(1, 1) }

// Previous returns the minor release before v's, within its major version.
func (v Version) Previous() Version { return v.Series().step(1, -1) }

// step adds to one of the numbers, which keeps its width if it has zeros in front.
func (v Version) step(place, by int) Version {
	number := []*int{&v.Major, &v.Minor, &v.Patch}[place]
	width := len(v.digits(place, *number))
	if *number += by; v.zeros[place] > 0 {
		v.zeros[place] = uint8(width - len(strconv.Itoa(*number)))
	}
	return v
}

// NextPatch returns the release that would follow v in its series: 1.2.4 after 1.2.3, and 1.0.2b after 1.0.2a.
func (v Version) NextPatch() Version {
	stem := strings.TrimRight(v.suffix, "0123456789")
	switch n, err := strconv.Atoi(v.suffix[len(stem):]); {
	case v.suffix == "":
		return v.step(2, 1)
	case err == nil:
		v.suffix = stem + strconv.Itoa(n+1)
	case strings.HasSuffix(stem, "z"):
		v.suffix += "a"
	case strings.HasSuffix(stem, "w"):
		v.suffix = stem[:len(stem)-1] + "y"
	default:
		v.suffix = stem[:len(stem)-1] + string(stem[len(stem)-1]+1)
	}
	return v
}

// PreviousPatch is the reverse of NextPatch. Before the first with a suffix comes the release without.
func (v Version) PreviousPatch() Version {
	stem := strings.TrimRight(v.suffix, "0123456789")
	switch n, err := strconv.Atoi(v.suffix[len(stem):]); {
	case v.suffix == "":
		return v.step(2, -1)
	case n > 1:
		v.suffix = stem + strconv.Itoa(n-1)
	case err == nil:
		v.suffix = strings.TrimRight(stem, ".post")
	case strings.HasSuffix(stem, "a"):
		v.suffix = stem[:len(stem)-1]
	default:
		v.suffix = stem[:len(stem)-1] + string(stem[len(stem)-1]-1)
	}
	v.short = v.short && v.suffix != ""
	return v
}

// Unpadded returns the one spelling that all of a release's have in common: 24.4 for 24.04.
func (v Version) Unpadded() Version {
	return Version{Major: v.Major, Minor: v.Minor, Patch: v.Patch, suffix: v.suffix}
}

var paddedInPath = regexp.MustCompile(`/\d+\.\d[\d.]*`)

// UnpaddedPath takes the leading zeros out of the releases in a path.
func UnpaddedPath(path string) string {
	return paddedInPath.ReplaceAllStringFunc(path, func(release string) string {
		return digitRun.ReplaceAllStringFunc(release, func(digits string) string { return cmp.Or(strings.TrimLeft(digits, "0"), "0") })
	})
}

// MarshalText implements encoding.TextMarshaler.
func (v Version) MarshalText() ([]byte, error) { return []byte(v.String()), nil }

// UnmarshalText implements encoding.TextUnmarshaler.
func (v *Version) UnmarshalText(text []byte) (err error) {
	*v, err = ParseVersion(string(text))
	return err
}

// Spellings holds how one project writes each release and series.
type Spellings map[Version]Version

// Of returns v as it was written the first time that it, or its series, was asked for.
func (s Spellings) Of(v Version) Version {
	if known, ok := s[v.Unpadded()]; ok {
		return known
	}
	if v.IsPatch() {
		series := s.Of(v.Series())
		v.zeros[0], v.zeros[1] = series.zeros[0], series.zeros[1]
	}
	s[v.Unpadded()] = v
	return v
}
