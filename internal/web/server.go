// Package web serves the page and its JSON API. docs/web.md describes both.
// Nothing here runs until Handler is called, so other commands start no slower for it.
package web

import (
	"context"
	"errors"
	"net"
	"net/http"
	"runtime"
	"time"

	"github.com/nlsolve/nlsolve/internal/report"
)

// Options are what the owner of a server may choose.
type Options struct {
	// Budget is the time allowed for the work of one request.
	Budget report.Budget
	// Hosts are the names, beside localhost, under which the server may be reached.
	Hosts []string
	// Public allows any IP address in the Host header, and not only a loopback one.
	Public bool
}

const (
	// transferTime bounds the sending of a request, and of its reply.
	transferTime = 30 * time.Second
	// graceTime is how long a shutdown waits for the requests in hand.
	graceTime = 3 * time.Second
)

// Handler serves the page at / and the API under /api/.
func Handler(options Options) http.Handler {
	mux := http.NewServeMux()
	mux.Handle("/api/", &api{options.Budget, make(chan struct{}, 2*runtime.GOMAXPROCS(0)), calls()})
	mux.Handle("/", page())
	return guard(options, mux)
}

// Serve answers on a listener until ctx ends, and then lets the requests in hand finish.
func Serve(ctx context.Context, listener net.Listener, handler http.Handler) error {
	server := &http.Server{
		Handler: handler, ReadHeaderTimeout: 10 * time.Second, ReadTimeout: transferTime,
		IdleTimeout: 2 * time.Minute, MaxHeaderBytes: 64 << 10,
	}
	failed := make(chan error, 1)
	go func() { failed <- server.Serve(listener) }()
	select {
	case err := <-failed:
		return err
	case <-ctx.Done():
	}
	grace, cancel := context.WithTimeout(context.WithoutCancel(ctx), graceTime)
	defer cancel()
	if err := server.Shutdown(grace); !errors.Is(err, context.DeadlineExceeded) {
		return err
	}
	return server.Close()
}
