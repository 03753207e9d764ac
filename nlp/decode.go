package nlp

import (
	"bytes"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/encoding/unicode/utf32"
)

const (
	pictureAdvice = " picture, not text: get its text with OCR (such as `tesseract FILE -`), or with your photo viewer's \"copy text\""
	saveAdvice    = ", not plain text: open it and copy the puzzle, or save it as plain text"
)

// fileKinds are the files that people bring in place of text, known by their first bytes.
var fileKinds = []struct {
	offset         int
	magic, message string
}{
	{0, "%PDF-", "this is a PDF, not text: copy the text from a PDF viewer, or run `pdftotext -layout FILE -`; a scan needs OCR (such as `tesseract`)"},
	{0, "\x89PNG", "this is a PNG" + pictureAdvice},
	{0, "\xff\xd8\xff", "this is a JPEG" + pictureAdvice},
	{0, "GIF87a", "this is a GIF" + pictureAdvice},
	{0, "GIF89a", "this is a GIF" + pictureAdvice},
	{0, "II*\x00", "this is a TIFF" + pictureAdvice},
	{0, "MM\x00*", "this is a TIFF" + pictureAdvice},
	{8, "WEBPVP8", "this is a WebP" + pictureAdvice},
	{4, "ftyphei", "this is a HEIC" + pictureAdvice},
	{4, "ftypavif", "this is an AVIF" + pictureAdvice},
	{6, "\x00\x00\x00\x00\x36\x00\x00\x00", "this is a BMP" + pictureAdvice},
	{0, "PK\x03\x04", "this is a word processor's file or a zip archive" + saveAdvice},
	{0, "\xd0\xcf\x11\xe0", "this is a word processor's file" + saveAdvice},
	{0, `{\rtf`, "this is a rich text (RTF) file" + saveAdvice},
	{0, "<!DOCTYPE html", "this is a web page's source" + saveAdvice},
	{0, "<!doctype html", "this is a web page's source" + saveAdvice},
	{0, "<html", "this is a web page's source" + saveAdvice},
	{0, "\x1f\x8b", "this is a compressed file, not text: unpack it first"},
}

// decodeText returns data as UTF-8, or else the reason why it is not a text.
// A lone carriage return becomes a line feed, so that lines are counted as an editor shows them.
func decodeText(data []byte) (text, fault string) {
	for _, kind := range fileKinds {
		if len(data) > kind.offset && bytes.HasPrefix(data[kind.offset:], []byte(kind.magic)) {
			return "", kind.message
		}
	}
	if wide := wideEncoding(data); wide != nil {
		if decoded, err := wide.NewDecoder().Bytes(data); err == nil {
			data = decoded
		}
	}
	data = bytes.TrimRight(bytes.TrimPrefix(data, []byte("\ufeff")), "\x00\x1a")
	if isBinary(data) {
		return "", "this is binary data, not text: give the puzzle as plain text (UTF-8, UTF-16 or Windows-1252)"
	}
	return mendLineEnds(mendBytes(data)), ""
}

// wideEncoding knows UTF-16 and UTF-32 by a byte order mark, or UTF-16 by the zero half of each Latin letter.
func wideEncoding(data []byte) encoding.Encoding {
	var zeros [2]int
	for i := bytes.IndexByte(data, 0); i >= 0 && i < len(data); i++ {
		if data[i] == 0 {
			zeros[i%2]++
		}
	}
	starts := func(mark string) bool { return bytes.HasPrefix(data, []byte(mark)) }
	mostly := func(side int) bool { return zeros[side] > len(data)/4 && zeros[1-side] <= len(data)/32 }
	switch {
	case starts("\xff\xfe\x00\x00"):
		return utf32.UTF32(utf32.LittleEndian, utf32.IgnoreBOM)
	case starts("\x00\x00\xfe\xff"):
		return utf32.UTF32(utf32.BigEndian, utf32.IgnoreBOM)
	case starts("\xff\xfe"), mostly(1):
		return unicode.UTF16(unicode.LittleEndian, unicode.IgnoreBOM)
	case starts("\xfe\xff"), mostly(0):
		return unicode.UTF16(unicode.BigEndian, unicode.IgnoreBOM)
	}
	return nil
}

func isBinary(data []byte) bool {
	controls := 0
	for _, b := range data {
		if b == 0 {
			return true
		}
		if b < ' ' && !strings.ContainsRune("\a\b\t\n\v\f\r\x1b", rune(b)) {
			controls++
		}
	}
	return controls > 1+len(data)/50
}

// mendBytes reads each byte that is not UTF-8 as Windows-1252, so a file pasted together from both is read too.
func mendBytes(data []byte) string {
	if utf8.Valid(data) {
		return string(data)
	}
	var text strings.Builder
	for len(data) > 0 {
		r, size := utf8.DecodeRune(data)
		if r == utf8.RuneError && size == 1 {
			r = charmap.Windows1252.DecodeByte(data[0])
		}
		text.WriteRune(r)
		data = data[size:]
	}
	return text.String()
}

func mendLineEnds(text string) string {
	if !strings.Contains(text, "\r") {
		return text
	}
	// "\r\r\n" is what a second conversion to Windows line ends leaves.
	return strings.NewReplacer("\r\r\n", "\r\r\n", "\r\n", "\r\n", "\r", "\n").Replace(text)
}
