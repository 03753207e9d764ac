package web

import (
	"context"
	"io"
	"net"
	"net/http"
	"net/http/httptest"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/nlsolve/nlsolve/internal/report"
)

// get hands a request straight to the handler: the host is only a header, and nothing is dialled.
func get(options Options, host, path string, header http.Header) *httptest.ResponseRecorder {
	r, w := httptest.NewRequest(http.MethodGet, path, nil), httptest.NewRecorder()
	r.Host, r.Header = host, header
	Handler(options).ServeHTTP(w, r)
	return w
}

func TestForeignHostsAndOriginsAreRefused(t *testing.T) {
	for _, c := range []struct {
		options      Options
		host, origin string
		status       int
	}{
		{Options{}, "127.0.0.1:8357", "", 200},
		{Options{}, "[::1]:8357", "http://[::1]:8357", 200},
		{Options{}, "LOCALHOST", "http://localhost", 200},
		{Options{}, "", "", 403},
		{Options{}, "localhost.example:8357", "", 403},
		{Options{}, "192.0.2.7:8357", "", 403},
		{Options{}, "localhost:8357", "http://localhost:9000", 403},
		{Options{}, "localhost:8357", "https://other.example", 403},
		{Options{}, "localhost:8357", "null", 403},
		{Options{Public: true}, "192.0.2.7:8357", "http://192.0.2.7:8357", 200},
		{Options{Public: true}, "other.example", "http://other.example", 403},
		{Options{Hosts: []string{"puzzles.example"}}, "puzzles.example", "https://puzzles.example", 200},
	} {
		w := get(c.options, c.host, "/", http.Header{"Origin": {c.origin}})
		assert.Equal(t, c.status, w.Code, "%+v", c)
		assert.Contains(t, w.Header().Get("Content-Security-Policy"), "default-src 'none'")
		assert.NotContains(t, w.Header().Get("Content-Security-Policy"), "unsafe")
	}
}

func TestPageFiles(t *testing.T) {
	script := get(Options{}, "localhost", "/js/main.js", nil)
	assert.Equal(t, "text/javascript; charset=utf-8", script.Header().Get("Content-Type"))
	again := get(Options{}, "localhost", "/js/main.js", http.Header{"If-None-Match": {script.Header().Get("ETag")}})
	assert.Equal(t, http.StatusNotModified, again.Code)
	for _, path := range []string{"/js/", "/js", "/examples/lane.txt", "/package.json"} {
		assert.Equal(t, http.StatusNotFound, get(Options{}, "localhost", path, nil).Code, path)
	}
}

// apiOf has one call, "work", and room for one request at a time.
func apiOf(budget time.Duration, run func(context.Context, []byte) (any, error)) *api {
	return &api{report.Budget(budget), make(chan struct{}, 1), map[string]call{"work": {http.MethodPost, run}}}
}

func await[T any](t *testing.T, c <-chan T) T {
	t.Helper()
	select {
	case value := <-c:
		return value
	case <-time.After(time.Minute):
		panic(t.Name() + " waited a minute")
	}
}

func TestTimeRunsOut(t *testing.T) {
	w := send(t, apiOf(time.Millisecond, func(ctx context.Context, _ []byte) (any, error) {
		await(t, ctx.Done())
		return nil, ctx.Err()
	}), "work", "")
	assert.Equal(t, http.StatusServiceUnavailable, w.Code)
	assert.Contains(t, w.Body.String(), "--timeout")
}

func TestPanicIsReportedAndFreesItsSlot(t *testing.T) {
	handler := apiOf(time.Minute, func(context.Context, []byte) (any, error) { panic("oops") })
	for range 2 {
		w := send(t, handler, "work", "")
		assert.Equal(t, http.StatusInternalServerError, w.Code)
		assert.Contains(t, w.Body.String(), "oops")
	}
}

func TestAbandonedWorkStops(t *testing.T) {
	ctx, abandon := context.WithCancel(t.Context())
	stopped := make(chan error, 1)
	server := httptest.NewServer(apiOf(0, func(work context.Context, _ []byte) (any, error) {
		abandon()
		await(t, work.Done())
		stopped <- work.Err()
		return nil, work.Err()
	}))
	defer server.Close()
	r, err := http.NewRequestWithContext(ctx, http.MethodPost, server.URL+"/api/work", nil)
	require.NoError(t, err)
	_, err = server.Client().Do(r)
	assert.ErrorIs(t, err, context.Canceled)
	assert.ErrorIs(t, await(t, stopped), context.Canceled)
}

// watched tells when a listener is closed, which is the first thing that a shutdown does.
type watched struct {
	net.Listener
	closed chan struct{}
}

func (l watched) Close() error {
	close(l.closed)
	return l.Listener.Close()
}

func TestShutdownFinishesTheRequestInHand(t *testing.T) {
	socket, err := net.Listen("tcp", "127.0.0.1:0")
	require.NoError(t, err)
	listener := watched{socket, make(chan struct{})}
	ctx, stop := context.WithCancel(t.Context())
	served := make(chan error, 1)
	go func() {
		served <- Serve(ctx, listener, apiOf(0, func(work context.Context, _ []byte) (any, error) {
			stop()
			await(t, listener.closed)
			return "done", work.Err()
		}))
	}()
	response, err := http.Post("http://"+listener.Addr().String()+"/api/work", "application/json", nil)
	require.NoError(t, err)
	defer response.Body.Close()
	body, err := io.ReadAll(response.Body)
	require.NoError(t, err)
	assert.JSONEq(t, `"done"`, string(body))
	assert.NoError(t, await(t, served))
}
