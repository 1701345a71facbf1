package translate

import (
	"bytes"
	"encoding/binary"
	"fmt"
	"maps"
	"os/exec"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/enpitsu-kb/enpitsu/internal/testenv"
	"github.com/enpitsu-kb/enpitsu/internal/testenv/property"
)

var poHeader = message{text: fmt.Sprintf(header, "ja")}.String()

func needGettext(t *testing.T) {
	if _, err := exec.LookPath("msgfmt"); err != nil {
		testenv.Missing(t, "GNU gettext")
	}
}

func gettext(input string, command ...string) ([]byte, error) {
	cmd := exec.Command(command[0], append(command[1:], "-o", "-", "-")...)
	cmd.Stdin = strings.NewReader(input)
	return cmd.Output()
}

// compiled returns the finished translations that msgfmt finds, from the tables of its .mo file.
func compiled(po string) (map[string]string, error) {
	mo, err := gettext(po, "msgfmt", "--endianness=little")
	if err != nil {
		return nil, err
	}
	word := func(at uint32) uint32 { return binary.LittleEndian.Uint32(mo[at:]) }
	text := func(entry uint32) string { return string(mo[word(entry+4):][:word(entry)]) }
	found := map[string]string{}
	for i := range word(8) {
		found[text(word(12)+8*i)] = text(word(16) + 8*i)
	}
	delete(found, "")
	return found, nil
}

// finished is compiled by our own reader.
func finished(po string) (map[string]string, error) {
	messages, err := readPO("t.po", []byte(po))
	found := map[string]string{}
	for _, m := range messages {
		if !m.fuzzy && m.text != "" && !m.isHeader() {
			found[strings.TrimPrefix(m.context+"\x04", "\x04")+m.source] = m.text
		}
	}
	return found, err
}

func TestReadsWhatMsgfmtReads(t *testing.T) {
	needGettext(t)
	for name, body := range map[string]string{
		"octal":                    `msgid "a"` + "\n" + `msgstr "\350\250\263 \1011 \7"`,
		"hexadecimal":              `msgid "a" msgstr "\xe8\xA8\xb3 \x41g \x0041 \x141"`,
		"a character in two parts": `msgid "a" msgstr "\350"` + "\n" + `"\250\263"`,
		"letters":                  `msgid "a" msgstr "\a\b\f\v\r\t\n\\n\"x"`,
		"a continued line":         "msgid \"a\" msgstr \"x\\\ny\"",
		"fuzzy, then a blank line": "#, fuzzy\n\nmsgid \"a\"\nmsgstr \"b\"\n\nmsgid \"c\"\nmsgstr \"d\"",
		"fuzzy among flags":        "#,no-wrap fuzzy\nmsgid \"a\" msgstr \"b\"\n# fuzzy\n#. fuzzy\n#, no-wrap\nmsgid \"c\" msgstr \"d\"",
		"no blank lines":           "msgctxt \"x\"\nmsgid \"a\"\nmsgstr \"b\"\nmsgid \"a\"\nmsgstr \"c\"\n#, fuzzy\nmsgid \"d\"\nmsgstr \"e\"",
		"blank lines within":       "  msgid\n\n\t\"a\"\n\nmsgstr\"\"\n\n\"b\" \"c\" # done",
		"obsolete":                 "#, fuzzy\n#~| msgid \"z\"\n#~ msgid \"o\"\n#~ msgstr \"p\"\nmsgid \"a\" msgstr \"b\"\n#~ msgid \"q\"\n#~ msgstr \"r\"",
		"previous source":          "#| msgctxt \"x\"\n#| msgid \"z\"\n#| \"y\"\nmsgid \"a\" msgstr \"b\"",
		"a domain":                 "domain \"messages\"\nmsgid \"a\" msgstr \"# b\"",
		"a long text":              "msgid \"a\" msgstr \"\"\n" + strings.Repeat(`"\350\250\263 and more "`+"\n", 100_000),
	} {
		po := poHeader + body
		want, err := compiled(po)
		if err != nil || len(want) == 0 {
			t.Fatalf("%s: msgfmt gave %q, %v", name, want, err)
		}
		for _, saved := range []string{po, "\ufeff" + strings.ReplaceAll(po, "\n", "\r\n")} {
			if got, err := finished(saved); err != nil || !maps.Equal(got, want) {
				t.Errorf("%s: got %.80q, %v; msgfmt gave %.80q", name, got, err, want)
			}
		}
	}
}

func TestRefusesWhatMsgfmtRefuses(t *testing.T) {
	needGettext(t)
	for body, want := range map[string]string{
		"msgid \"a\"\nmsgstr \"C:\\dir\"":           "2: this backslash",
		"msgid \"a\"\nmsgstr \"\\u3042\"":           "2: this backslash",
		"msgid \"a\"\nmsgstr \"\\x\"":               "2: this backslash",
		"msgid \"a\"\nmsgstr \"b\nc\"":              "2: the text has no closing quote",
		"msgid \"a\"\nmsgstr \"b\\":                 "2: the text has no closing quote",
		"msgid \"a\"\nmsgstr \"say \"b\" twice\"":   "2: this is no line",
		"msgid \"a\"\nmsgstr “b”":                   "2: the text is missing",
		"msgid \"a\"\n# c\nmsgstr \"b\"":            "2: this line is out of place",
		"msgid \"a\"\nmsgstr \"b\"\n# c\n\"d\"":     "4: this line is out of place",
		"msgid \"a\"\nmsgid \"b\"\nmsgstr \"c\"":    "2: this line is out of place",
		"msgctxt \"a\"\nmsgid \"b\"":                "2: this line is out of place",
		"msgid \"a\"\nmsgstr[0] \"b\"":              "2: this message has plural forms",
		"msgid \"a\"\nmsgstr \"b\"\n<<<<<<< HEAD\n": "3: this is no line",
	} {
		if _, err := compiled(poHeader + body); err == nil {
			t.Errorf("msgfmt takes %q", body)
		}
		if _, err := finished(body); err == nil || !strings.HasPrefix(err.Error(), "t.po:"+want) {
			t.Errorf("%q: got %v, want %s", body, err, want)
		}
	}
}

func TestEscapesThatAreNoTextAreRefused(t *testing.T) {
	for _, text := range []string{`\244\242`, `a\0b`} {
		if _, err := finished("msgid \"a\"\nmsgstr \"\"\n\"" + text + "\"\n\n"); err == nil || !strings.HasPrefix(err.Error(), "t.po:2: the escapes") {
			t.Errorf("%s: %v", text, err)
		}
	}
}

func TestAnyTextSurvivesGettext(t *testing.T) {
	needGettext(t)
	piece := rapid.SampledFrom([]string{"\n", " ", "\t", `"`, `\`, "\\\n", `\n`, `\101`, "7", "a", "#", "#, fuzzy", "msgid ", "訳", "✏️", "😀", "\u2028", "\x1b", "a long run of words "})
	text := rapid.Map(rapid.SliceOfN(piece, 1, 12), func(pieces []string) string { return "a" + strings.Join(pieces, "") + "z" })
	property.Check(t, func(t *rapid.T) {
		m := message{context: "c", source: text.Draw(t, "source"), text: text.Draw(t, "text"), hints: []string{text.Draw(t, "hint") + `\`}, comments: []string{"kept"}}
		option := rapid.SampledFrom([]string{"--escape", "--no-wrap", "--width=20", "--indent", "--strict"}).Draw(t, "option")
		po, err := gettext(poHeader+m.String(), "msgcat", option)
		got, readErr := finished(string(po))
		if err != nil || readErr != nil || got["c\x04"+m.source] != m.text || !bytes.Contains(po, []byte("# kept\n")) {
			t.Fatalf("%v, %v\n%s\nbecame\n%s", err, readErr, m, po)
		}
	})
}
