package markup

import (
	"html"
	"strings"

	"github.com/alecthomas/chroma/v2"
	chromahtml "github.com/alecthomas/chroma/v2/formatters/html"
	"github.com/alecthomas/chroma/v2/lexers"
	"github.com/alecthomas/chroma/v2/styles"
)

// maxHighlightBytes bounds the time of chroma's backtracking lexers; a longer block stays uncoloured.
const maxHighlightBytes = 8 << 10

// Classes leave the colours to the theme, which has a set for each colour scheme.
var codeFormatter = chromahtml.New(chromahtml.WithClasses(true), chromahtml.PreventSurroundingPre(true))

func highlight(code, info string) string {
	language, file, _ := strings.Cut(info, ":") // Qiita and Zenn write yaml:pod.yaml
	if file != "" {
		file = `<p class="file-name">` + html.EscapeString(file) + "</p>"
	}
	return file + `<pre class="chroma" tabindex="0"><code>` + colour(code, language) + "</code></pre>"
}

func colour(code, language string) string {
	if language == "" || len(code) > maxHighlightBytes {
		return html.EscapeString(code)
	}
	if lexer := lexers.Get(language); lexer != nil {
		var b strings.Builder
		tokens, err := chroma.Coalesce(lexer).Tokenise(nil, code)
		if err == nil && codeFormatter.Format(&b, styles.Fallback, tokens) == nil {
			return b.String()
		}
	}
	return html.EscapeString(code)
}
