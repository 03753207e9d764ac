package main

import (
	"context"
	"errors"
	"fmt"
	"net"
	"os"
	"os/signal"
	"strconv"
	"syscall"

	"github.com/spf13/pflag"

	"github.com/nlsolve/nlsolve/internal/web"
)

// defaultAddress has a fixed port, because saved puzzles and shared links both belong to an address.
const defaultAddress = "127.0.0.1:8357"

func init() {
	register(command{
		name:    "serve",
		summary: "the web page, to paste, watch and play",
		about: `Serves a page on which to paste a puzzle, watch it solved step by step, or play
it yourself. The page needs no network. Only this machine can reach it, unless
--addr says otherwise. Ctrl-C stops the server.`,
		examples: []string{"nlsolve serve", "nlsolve serve --addr :8080 --host puzzles.local"},
		setup:    setupServe,
	})
}

func setupServe(flags *pflag.FlagSet) action {
	address := flags.String("addr", defaultAddress, "listen on this `HOST:PORT`; port 0 takes any that is free")
	hosts := flags.StringArray("host", nil, "also answer under this `NAME`; may be repeated")
	budget := timeoutFlag(flags)
	return func(ctx context.Context, c *console, operands []string) error {
		if len(operands) > 0 {
			return fmt.Errorf("serve takes no file, but got %q; paste the puzzle into the page", operands[0])
		}
		host, _, err := net.SplitHostPort(*address)
		if err != nil {
			return fmt.Errorf("--addr must be HOST:PORT, such as %s, and is %q", defaultAddress, *address)
		}
		ctx, stop := signal.NotifyContext(ctx, os.Interrupt, syscall.SIGTERM)
		defer stop()
		context.AfterFunc(ctx, stop) // A second Ctrl-C does not wait.
		listener, err := listen(ctx, *address)
		if err != nil {
			return err
		}
		bound := listener.Addr().(*net.TCPAddr)
		options := web.Options{Budget: *budget, Hosts: *hosts, Public: !bound.IP.IsLoopback()}
		if host != "" {
			options.Hosts = append(options.Hosts, host)
		}
		c.screen.Line("%s", pageAddress(bound))
		c.messages.Line("Open that address in a browser. Ctrl-C stops the server.")
		if options.Public {
			c.messages.Line("Listening on %s: anyone who can reach this machine can use the page.", bound.String())
		}
		return web.Serve(ctx, listener, web.Handler(options))
	}
}

func listen(ctx context.Context, address string) (net.Listener, error) {
	listener, err := new(net.ListenConfig).Listen(ctx, "tcp", address)
	if err == nil {
		return listener, nil
	}
	for errors.Unwrap(err) != nil {
		err = errors.Unwrap(err)
	}
	return nil, fmt.Errorf("cannot listen on %s: %w; choose another address with --addr", address, err)
}

func pageAddress(bound *net.TCPAddr) string {
	host := bound.IP.String()
	if bound.IP.IsUnspecified() {
		host = "localhost"
	}
	return "http://" + net.JoinHostPort(host, strconv.Itoa(bound.Port)) + "/"
}
