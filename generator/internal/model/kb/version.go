package kb

import (
	"cmp"
	"fmt"
	"regexp"
	"strconv"
)

// Version names a release. X.Y.0 is written X.Y.
type Version struct{ Major, Minor, Patch int }

var versionPattern = regexp.MustCompile(`^[vV]?(\d{1,6})\.(\d{1,6})(?:\.(\d{1,6}))?$`)

// ParseVersion reads 1.33, v1.33, 1.33.0 or 1.33.2.
func ParseVersion(s string) (Version, error) {
	m := versionPattern.FindStringSubmatch(s)
	if m == nil {
		return Version{}, fmt.Errorf("%q is not a release such as 1.33 or 1.33.2", s)
	}
	number := func(digits string) int {
		n, _ := strconv.Atoi(digits) // an absent patch is 0
		return n
	}
	return Version{number(m[1]), number(m[2]), number(m[3])}, nil
}

func (v Version) String() string {
	series := strconv.Itoa(v.Major) + "." + strconv.Itoa(v.Minor)
	if v.IsPatch() {
		return series + "." + strconv.Itoa(v.Patch)
	}
	return series
}

// Full formats a release with its patch number, even if that is 0. In a list of patches, "1.33" could mean the whole series.
func (v Version) Full() string { return v.Series().String() + "." + strconv.Itoa(v.Patch) }

// Compare orders versions by number.
func (v Version) Compare(w Version) int {
	return cmp.Or(cmp.Compare(v.Major, w.Major), cmp.Compare(v.Minor, w.Minor), cmp.Compare(v.Patch, w.Patch))
}

// IsZero reports whether the version is unset.
func (v Version) IsZero() bool { return v == Version{} }

// IsPatch reports whether v is X.Y.Z with Z above zero.
func (v Version) IsPatch() bool { return v.Patch > 0 }

// Series returns the minor release that v belongs to.
func (v Version) Series() Version { return Version{v.Major, v.Minor, 0} }

// Next returns the minor release after v's.
func (v Version) Next() Version { return Version{v.Major, v.Minor + 1, 0} }

// MarshalText implements encoding.TextMarshaler.
func (v Version) MarshalText() ([]byte, error) { return []byte(v.String()), nil }

// UnmarshalText implements encoding.TextUnmarshaler.
func (v *Version) UnmarshalText(text []byte) (err error) {
	*v, err = ParseVersion(string(text))
	return err
}

// Previous returns the minor release before v's, within its major version.
func (v Version) Previous() Version { return Version{Major: v.Major, Minor: v.Minor - 1} }
