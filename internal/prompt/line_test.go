package prompt

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
)

func TestKeysEditWholeCharacters(t *testing.T) {
	for keys, want := range map[string]string{
		"美咲\x1b[Dx":                      "美x|咲",
		"Zoe\u0308\x7f":                  "Zo|",
		"a👩‍🚀b\x1bOH\x1b[C\x1b[3~":       "a|b",
		"one two  \x17":                  "one |",
		"one two\x1b[1;5D\x0b":           "one |",
		"one two\x01\x1bf\x15\x1b[4~":    "two|",
		"\x7f\x04\x1b[D\x1b[C\x1b[15~\a": "|",
		"a\xffb\x1b":                     "ab|",
	} {
		var l line
		for key, rest := cutKey([]byte(keys)); key != ""; key, rest = cutKey(rest) {
			l = l.edit(key)
		}
		assert.Equal(t, want, l.text[:l.cursor]+"|"+l.text[l.cursor:], "%q", keys)
	}
}

func TestHalfAKeyWaitsForTheRest(t *testing.T) {
	for _, keys := range []string{"", "\xe7\xbe", "\x1b[1;"} {
		key, rest := cutKey([]byte(keys))
		assert.Empty(t, key)
		assert.Equal(t, keys, string(rest))
	}
}

func TestDisplayCountsColumns(t *testing.T) {
	var out strings.Builder
	d := display{out: &out, width: 7}
	shows := func(before, after, want string) {
		t.Helper()
		out.Reset()
		d.show("> ", line{before + after, len(before)})
		assert.Equal(t, want, out.String())
	}
	shows("美", "", "> 美")
	shows("美咲", "", "咲")
	shows("美", "咲", "\x1b[5G")
	// The third does not fit in the one column that is left.
	shows("美咲", "子", "\r\x1b[J> 美咲子\x1b[1G")
	shows("", "美咲子", "\x1b[1A\r\x1b[J> 美咲子\x1b[1A\x1b[3G")
	shows("美咲x", "", "\r\x1b[J> 美咲x\r\n")
}
