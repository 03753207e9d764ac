package prompt

import (
	"bytes"
	"strings"
	"unicode/utf8"

	"github.com/rivo/uniseg"
)

// line is a line as it is being edited. The cursor is in bytes, and moves by whole characters, accents and all.
// term's editor would serve, but that it takes every rune to be one column wide.
type line struct {
	text   string
	cursor int
}

const (
	enterKey  = "\r"
	tabKey    = "\t"
	deleteKey = "\x1b[3~"
	upKey     = "\x1b[A"
	downKey   = "\x1b[B"
	ctrlD     = "\x04"
	ctrlL     = "\x0c"
	ctrlN     = "\x0e"
	ctrlP     = "\x10"
)

// edit gives the line after a key. Terminals send some keys in more than one way.
func (l line) edit(key string) line {
	switch key {
	case "\x1b[D", "\x02": // Left, Ctrl-B
		l.cursor = l.left()
	case "\x1b[C", "\x06": // Right, Ctrl-F
		l.cursor = l.right()
	case "\x1b[1;5D", "\x1b[1;3D", "\x1bb": // Ctrl-Left, Alt-Left, Alt-B
		l.cursor = l.wordLeft()
	case "\x1b[1;5C", "\x1b[1;3C", "\x1bf": // Ctrl-Right, Alt-Right, Alt-F
		l.cursor = l.wordRight()
	case "\x1b[H", "\x1b[1~", "\x1b[7~", "\x01": // Home, Ctrl-A
		l.cursor = 0
	case "\x1b[F", "\x1b[4~", "\x1b[8~", "\x05": // End, Ctrl-E
		l.cursor = len(l.text)
	case "\x7f", "\x08": // Backspace
		return l.replace(l.left(), l.cursor, "")
	case deleteKey, ctrlD:
		return l.replace(l.cursor, l.right(), "")
	case "\x17": // Ctrl-W
		return l.replace(l.wordLeft(), l.cursor, "")
	case "\x15": // Ctrl-U
		return l.replace(0, l.cursor, "")
	case "\x0b": // Ctrl-K
		return l.replace(l.cursor, len(l.text), "")
	default:
		if key[0] >= ' ' && utf8.ValidString(key) {
			return l.replace(l.cursor, l.cursor, key)
		}
	}
	return l
}

func (l line) replace(from, to int, with string) line {
	return line{l.text[:from] + with + l.text[to:], from + len(with)}
}

func (l line) left() (start int) {
	for characters := uniseg.NewGraphemes(l.text[:l.cursor]); characters.Next(); {
		start, _ = characters.Positions()
	}
	return start
}

func (l line) right() int {
	character, _, _, _ := uniseg.FirstGraphemeClusterInString(l.text[l.cursor:], -1)
	return l.cursor + len(character)
}

func (l line) wordLeft() int {
	return strings.LastIndexByte(strings.TrimRight(l.text[:l.cursor], " "), ' ') + 1
}

func (l line) wordRight() int {
	_, rest, _ := strings.Cut(l.text[l.cursor:], " ")
	return len(l.text) - len(strings.TrimLeft(rest, " "))
}

// cutKey takes one character or escape sequence from the front. It gives "" if the rest of that is yet to come.
func cutKey(keys []byte) (key string, rest []byte) {
	if !utf8.FullRune(keys) {
		return "", keys
	}
	_, size := utf8.DecodeRune(keys)
	if keys[0] != '\x1b' || len(keys) == 1 {
		return string(keys[:size]), keys[size:]
	}
	if keys[1] != '[' && keys[1] != 'O' {
		_, size = utf8.DecodeRune(keys[1:])
		return string(keys[:1+size]), keys[1+size:]
	}
	last := bytes.IndexFunc(keys[2:], func(r rune) bool { return r < '0' || r > '?' })
	if last < 0 {
		return "", keys
	}
	return "\x1b[" + string(keys[2:last+3]), keys[last+3:]
}
