// Package parallel spreads a stream of work over all cores, and keeps its order.
package parallel

import (
	"iter"
	"runtime"
)

// ahead is how many results for each core may wait behind a slow one. It bounds the memory in use.
const ahead = 16

// Map applies work to each input on all cores, and yields the results in the
// order of the inputs. With each comes whether the next is yet to be started,
// which is the time to flush output to someone who may be waiting for it.
//
// If the caller stops early, the inputs are dropped as soon as the next one arrives.
func Map[In, Out any](inputs iter.Seq[In], work func(In) Out) iter.Seq2[Out, bool] {
	type job struct {
		input  In
		result chan Out
	}
	return func(yield func(Out, bool) bool) {
		cores := runtime.GOMAXPROCS(0)
		jobs, results := make(chan job, cores*ahead), make(chan chan Out, cores*ahead)
		stop := make(chan struct{})
		defer close(stop)
		for range cores {
			go func() {
				for job := range jobs {
					select {
					case <-stop:
					default:
						job.result <- work(job.input)
					}
				}
			}()
		}
		go func() {
			defer close(jobs)
			defer close(results)
			for input := range inputs {
				result := make(chan Out, 1)
				select {
				case results <- result:
					jobs <- job{input, result}
				case <-stop:
					return
				}
			}
		}()
		for result := range results {
			out := <-result
			if !yield(out, len(results) == 0) {
				return
			}
		}
	}
}

// Results gives only the results of a Map, to be the inputs of another.
func Results[T any](mapped iter.Seq2[T, bool]) iter.Seq[T] {
	return func(yield func(T) bool) {
		mapped(func(result T, _ bool) bool { return yield(result) })
	}
}
