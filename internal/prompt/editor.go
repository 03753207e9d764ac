package prompt

import (
	"bytes"
	"context"
	"errors"
	"io"
	"os"
	"strings"

	"golang.org/x/term"

	"github.com/nlsolve/nlsolve/internal/render"
)

// longestLine is well within the 4,096 characters at which term stops taking keys.
const longestLine = 2000

// finishLine is Ctrl-E and Enter: it makes term end the line as it stands.
const finishLine = "\x05\r"

var errInterrupted = errors.New("interrupted")

// editor reads lines with term's line editing, and whole pastes past it.
type editor struct {
	*os.File // The output.
	terminal *term.Terminal
	width    int
	events   <-chan event
	done     <-chan struct{}
	// queue holds the events that came during a long job, and keys what term is yet to read.
	queue []event
	keys  []byte
	// ending is the paste or Ctrl-C that ended the line.
	ending event
}

func newEditor(ctx context.Context, in, out *os.File) *editor {
	e := &editor{File: out, events: listen(in), done: ctx.Done()}
	e.terminal = term.NewTerminal(e, "")
	return e
}

// readLine returns a line that starts out as draft, or a paste of several lines. The error is errInterrupted or io.EOF.
func (e *editor) readLine(prompt, draft string) (string, error) {
	e.resize()
	e.terminal.SetPrompt(render.Safe(prompt))
	e.keys, e.ending = append([]byte(render.Safe(draft)), e.keys...), event{}
	line, err := e.terminal.ReadLine()
	if e.ending.interrupted {
		return "", errInterrupted
	}
	return line + strings.NewReplacer("\r\n", "\n", "\r", "\n").Replace(string(e.ending.data)), err
}

func (e *editor) resize() {
	if width, height, err := term.GetSize(int(e.Fd())); err == nil && width > 0 && width != e.width {
		e.width = width
		_ = e.terminal.SetSize(width, height) // Its only errors are the output's, which the next write meets too.
	}
}

// Read gives term no more than one line's keys, so that the rest are still here to be dropped on Ctrl-C.
func (e *editor) Read(buffer []byte) (int, error) {
	for len(e.keys) == 0 {
		next, ok := e.next()
		if !ok {
			return 0, io.EOF
		}
		e.resize()
		e.accept(next)
	}
	line := e.keys
	if end := bytes.IndexByte(line, '\r'); end >= 0 {
		line = line[:end+1]
	}
	n := copy(buffer, line)
	e.keys = e.keys[n:]
	return n, nil
}

func (e *editor) next() (next event, ok bool) {
	if len(e.queue) > 0 {
		next, e.queue = e.queue[0], e.queue[1:]
		return next, true
	}
	select {
	case next, ok = <-e.events:
	case <-e.done:
	}
	return next, ok
}

// accept puts a short paste of one line into the line being edited. Any other paste ends the line.
func (e *editor) accept(next event) {
	text := bytes.TrimRight(next.data, "\r\n")
	switch {
	case next.interrupted, next.paste && (len(text) > longestLine || bytes.ContainsAny(text, "\r\n")):
		e.ending, e.keys = next, []byte(finishLine)
	case next.paste:
		if e.keys = []byte(render.Safe(string(text))); len(text) < len(next.data) {
			e.keys = append(e.keys, '\r')
		}
	default:
		e.keys = bytes.ReplaceAll(bytes.ReplaceAll(next.data, []byte("\r\n"), []byte("\r")), []byte("\n"), []byte("\r"))
	}
}

// interruptibly runs a job whose context Ctrl-C cancels. Other keys wait for the next line.
func (e *editor) interruptibly(ctx context.Context, job func(context.Context)) {
	ctx, cancel := context.WithCancel(ctx)
	watched := make(chan struct{})
	go func() {
		defer close(watched)
		defer cancel()
		for {
			select {
			case next, ok := <-e.events:
				if !ok || next.interrupted {
					e.queue, e.keys = nil, nil
					return
				}
				e.queue = append(e.queue, next)
			case <-ctx.Done():
				return
			}
		}
	}()
	job(ctx)
	cancel()
	<-watched
}
