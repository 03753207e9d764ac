package prompt

import (
	"context"
	"errors"
	"io"
	"os"
	"strings"

	"golang.org/x/term"

	"github.com/nlsolve/nlsolve/internal/render"
)

// longestLine is the most bytes of a paste that go into the line being edited.
const longestLine = 2000

var errInterrupted = errors.New("interrupted")

// editor reads lines as they are typed and edited, and pastes whole.
type editor struct {
	display
	terminal *os.File
	session  *session
	events   <-chan event
	done     <-chan struct{}
	// queue holds the events that came during a long job, and keys what is left of the last one.
	queue []event
	keys  []byte
}

func newEditor(ctx context.Context, in, out *os.File, s *session) *editor {
	return &editor{display: display{out: out, width: 80}, terminal: out, session: s, events: listen(in), done: ctx.Done()}
}

// readLine returns a line that starts out as draft, or a paste of several lines. The error is errInterrupted or io.EOF.
func (e *editor) readLine(prompt, draft string) (string, error) {
	l, past := line{draft, len(draft)}, recall{history: e.session.store.history}
	defer func() { e.finish(prompt, l.text) }()
	for {
		var key string
		switch key, e.keys = cutKey(e.keys); {
		case key == "":
			e.resize()
			e.show(prompt, l)
			if paste, err := e.await(); err != nil || paste != "" {
				return l.text + paste, err
			}
		case key == enterKey:
			e.session.store.remember(l.text)
			return l.text, nil
		case key == ctrlD && l.text == "":
			return "", io.EOF
		case key == ctrlL:
			e.clearScreen()
		case key == tabKey:
			e.erase() // The completions may be listed.
			l = e.session.complete(l)
		case key == upKey || key == ctrlP:
			l = past.step(l, 1)
		case key == downKey || key == ctrlN:
			l = past.step(l, -1)
		default:
			l = l.edit(key)
		}
	}
}

// recall is a place in the history, counted back from the line that was being typed.
type recall struct {
	history []string
	back    int
	typed   line
}

func (r *recall) step(l line, by int) line {
	if r.back+by < 0 || r.back+by > len(r.history) {
		return l
	}
	if r.back == 0 {
		r.typed = l
	}
	if r.back += by; r.back == 0 {
		return r.typed
	}
	text := r.history[len(r.history)-r.back]
	return line{text, len(text)}
}

func (e *editor) resize() {
	if width, _, err := term.GetSize(int(e.terminal.Fd())); err == nil && width > 0 {
		e.width = width
	}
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

// await waits for more keys, and takes a short paste of one line as keys. It returns any other paste.
func (e *editor) await() (paste string, err error) {
	next, ok := e.next()
	typed := strings.NewReplacer("\r\n", enterKey, "\n", enterKey).Replace(string(next.data))
	text := strings.TrimRight(typed, enterKey)
	switch {
	case !ok:
		return "", io.EOF
	case next.interrupted:
		e.keys = nil
		return "", errInterrupted
	case next.paste && (len(text) > longestLine || strings.Contains(text, enterKey)):
		return strings.ReplaceAll(typed, enterKey, "\n"), nil
	case next.paste:
		typed = render.Safe(text) + typed[len(text):min(len(text)+1, len(typed))]
	}
	e.keys = append(e.keys, typed...)
	return "", nil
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
