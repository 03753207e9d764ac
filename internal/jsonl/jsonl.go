// Package jsonl reads JSON Lines as editors really save them: with a byte
// order mark, in UTF-16 or Windows-1252, with any line ends, and with blank lines.
package jsonl

import (
	"bufio"
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"iter"
	"reflect"
	"unicode/utf8"

	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/unicode"

	"github.com/nlsolve/nlsolve/model"
)

// maxLineBytes leaves room for the longest puzzle with every byte escaped.
const maxLineBytes = 8 * model.MaxTextBytes

// Line is a line that is not blank.
type Line struct {
	// Number counts from 1.
	Number int
	data   []byte
	err    error
}

// Lines yields the lines of r in UTF-8. If r fails, the last line carries the failure.
func Lines(r io.Reader) iter.Seq[Line] {
	return func(yield func(Line) bool) {
		in := bufio.NewReaderSize(fromUTF16(r), 64<<10)
		for number := 1; ; number++ {
			data, tooLong, err := readLine(in)
			line := Line{Number: number, data: bytes.TrimSpace(bytes.TrimPrefix(data, []byte("\ufeff")))}
			if err != nil && err != io.EOF {
				line.err = err
			} else if tooLong {
				line.err = &model.LimitError{What: "bytes in a line", Limit: maxLineBytes}
			}
			// Old Macs end a line with a carriage return alone.
			for line.err == nil && bytes.Contains(line.data, []byte("}\r")) {
				first, rest, _ := bytes.Cut(line.data, []byte("\r"))
				if first = bytes.TrimSpace(first); len(first) > 0 && !yield(Line{Number: number, data: first}) {
					return
				}
				number++
				line.Number, line.data = number, rest
			}
			line.data = bytes.TrimSpace(line.data)
			if (len(line.data) > 0 || line.err != nil) && !yield(line) || err != nil {
				return
			}
		}
	}
}

// readLine reads to the next line feed, and keeps nothing of a line past the limit.
func readLine(in *bufio.Reader) (line []byte, tooLong bool, err error) {
	for {
		part, err := in.ReadSlice('\n')
		if tooLong = tooLong || len(line)+len(part) > maxLineBytes; tooLong {
			line = nil
		} else {
			line = append(line, part...)
		}
		if err != bufio.ErrBufferFull {
			return line, tooLong, err
		}
	}
}

// fromUTF16 decodes r if it is UTF-16, which shows in its byte order mark or in the zero half of its first character.
func fromUTF16(r io.Reader) io.Reader {
	in := bufio.NewReader(r)
	start, _ := in.Peek(2) // A failure comes again with the first read.
	switch {
	case len(start) < 2:
	case string(start) == "\xff\xfe" || start[0] != 0 && start[1] == 0:
		return unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewDecoder().Reader(in)
	case string(start) == "\xfe\xff" || start[0] == 0 && start[1] != 0:
		return unicode.UTF16(unicode.BigEndian, unicode.UseBOM).NewDecoder().Reader(in)
	}
	return in
}

// Text decodes a whole file in the same way as Lines, and leaves its line ends alone.
func Text(data []byte) []byte {
	decoded, _ := io.ReadAll(fromUTF16(bytes.NewReader(data))) // Bad UTF-16 is replaced, and is no error.
	return repair(bytes.TrimPrefix(decoded, []byte("\ufeff")))
}

// repair returns data unchanged if it is UTF-8, and otherwise takes it for Windows-1252.
func repair(data []byte) []byte {
	if utf8.Valid(data) {
		return data
	}
	repaired, _ := charmap.Windows1252.NewDecoder().Bytes(data) // Every byte has a character.
	return repaired
}

// Decode fills a struct from the line, or says in plain words what is wrong with it.
func (l Line) Decode(object any) error {
	if l.err != nil {
		return l.err
	}
	if l.data[0] != '{' {
		return errors.New("the line is not a JSON object: JSON Lines has one whole {...} on each line")
	}
	err := json.Unmarshal(repair(l.data), object)
	if mismatch, ok := errors.AsType[*json.UnmarshalTypeError](err); ok {
		wanted := mismatch.Type.Kind().String()
		if mismatch.Type.Kind() == reflect.Slice {
			wanted = "list"
		}
		return fmt.Errorf("%q has a JSON %s where a %s belongs", mismatch.Field, mismatch.Value, wanted)
	} else if syntax, ok := errors.AsType[*json.SyntaxError](err); ok {
		return fmt.Errorf("the line is not JSON: %w, at byte %d", err, syntax.Offset)
	}
	return err
}
