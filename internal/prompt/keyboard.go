package prompt

import (
	"bytes"
	"io"
	"time"

	"github.com/nlsolve/nlsolve/model"
)

// A terminal in bracketed paste mode puts these around whatever is pasted.
const (
	bracketsOn, bracketsOff = "\x1b[?2004h", "\x1b[?2004l"
	pasteStart, pasteEnd    = "\x1b[200~", "\x1b[201~"
)

const (
	ctrlC = '\x03'
	// burstGap ends a paste on a terminal that does not bracket them, and pasteGap one whose closing bracket never comes.
	burstGap, pasteGap = 50 * time.Millisecond, 2 * time.Second
	// burstBytes is more than anyone types between two reads.
	burstBytes = 256
)

// event is some keys, a paste, or Ctrl-C.
type event struct {
	data               []byte
	paste, interrupted bool
}

// keyboard turns a terminal's input into events, so that a paste arrives whole
// however long it is, and Ctrl-C is seen while a puzzle is being solved.
type keyboard struct {
	chunks  chan []byte
	pending []byte
	// brackets says that the terminal has bracketed a paste, so that no more guessing is needed.
	brackets bool
}

// listen reads in until it fails, and then closes the channel.
func listen(in io.Reader) <-chan event {
	k, events := &keyboard{chunks: make(chan []byte)}, make(chan event, 256)
	go func() {
		defer close(k.chunks)
		for {
			chunk := make([]byte, 4096)
			n, err := in.Read(chunk)
			if n > 0 {
				k.chunks <- chunk[:n]
			}
			if err != nil {
				return
			}
		}
	}()
	go func() {
		defer close(events)
		for k.pending = range k.chunks {
			for len(k.pending) > 0 {
				events <- k.next()
			}
		}
	}()
	return events
}

func (k *keyboard) next() event {
	for len(k.pending) < len(pasteStart) && bytes.HasPrefix([]byte(pasteStart), k.pending) && k.more(burstGap) {
	}
	if bytes.HasPrefix(k.pending, []byte(pasteStart)) {
		k.take(len(pasteStart))
		k.brackets = true
		return k.paste(pasteGap)
	}
	if k.pending[0] == ctrlC {
		k.take(1)
		return event{interrupted: true}
	}
	// Keys run up to the next thing that may be a paste or Ctrl-C.
	end := len(k.pending)
	if i := bytes.IndexAny(k.pending[1:], "\x03\x1b"); i >= 0 {
		end = i + 1
	}
	if keys := k.pending[:end]; !k.brackets && isBurst(keys) {
		return k.paste(burstGap)
	}
	return event{data: k.take(end)}
}

// isBurst knows a paste by text that goes on after a line's end, or by its length.
func isBurst(keys []byte) bool {
	editing := bytes.ContainsFunc(keys, func(r rune) bool { return r < ' ' && r != '\r' && r != '\n' && r != '\t' || r == '\x7f' })
	return !editing && (len(keys) > burstBytes || bytes.ContainsAny(bytes.TrimRight(keys, "\r\n"), "\r\n"))
}

// paste gathers input up to the closing bracket or a gap. It keeps little more than is needed to know that a text is past the limit.
func (k *keyboard) paste(gap time.Duration) event {
	var text []byte
	keep := func(part []byte) {
		if len(text) <= model.MaxTextBytes {
			text = append(text, part...)
		}
	}
	for {
		if end := bytes.Index(k.pending, []byte(pasteEnd)); end >= 0 {
			keep(k.take(end + len(pasteEnd))[:end])
			break
		}
		keep(k.take(max(len(k.pending)-len(pasteEnd), 0)))
		if !k.more(gap) {
			keep(k.take(len(k.pending)))
			break
		}
	}
	return event{data: text, paste: true}
}

func (k *keyboard) take(n int) (taken []byte) {
	taken, k.pending = k.pending[:n:n], k.pending[n:]
	return taken
}

func (k *keyboard) more(wait time.Duration) bool {
	select {
	case chunk, ok := <-k.chunks:
		k.pending = append(k.pending, chunk...)
		return ok
	case <-time.After(wait):
		return false
	}
}
