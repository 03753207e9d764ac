// Lays a report's steps out as a flat run of frames, with each supposition's chain unfolded.

/** @import {Fact, Report, Step} from './types.js' */

/**
 * @typedef {object} Frame
 * @property {string} title
 * @property {string} text
 * @property {string} [technique]
 * @property {string[]} clues
 * @property {Fact[]} premises
 * @property {Fact[]} marks
 * @property {Frame} [after] the frame whose marks this one adds to; a supposition's are not kept
 * @property {boolean} [supposed]
 * @property {boolean} [final]
 */

/** @type {(report: Report) => Frame[]} */
export function framesOf({ steps, board, conflict = [], week }) {
  const text = `${week ? 'Any day could be today' : 'The grid is empty'}. Press Play, or step with the slider or the arrow keys.`;
  /** @type {Frame} */
  const start = { title: 'Start', text, clues: [], premises: [], marks: [] };
  const frames = [start];
  const after = unfold(steps, start, frames, false);
  frames.push({ title: 'End', text: '', clues: conflict, premises: [], marks: board.answer, after, final: true });
  return frames;
}

/** @type {(steps: Step[], after: Frame, frames: Frame[], supposed: boolean) => Frame} */
function unfold(steps, after, frames, supposed) {
  let last = after;
  for (const step of steps) {
    const { label, text, technique, premises, marks } = step;
    /** @type {Frame} */
    const frame = {
      title: `Step ${label}`,
      text,
      technique,
      premises,
      marks,
      supposed,
      after: last,
      clues: step.clue ? [step.clue] : [],
    };
    if (step.supposed) {
      const opening = { ...frame, text: step.reason, premises: [], marks: [step.supposed], supposed: true };
      frames.push(opening);
      unfold(step.steps ?? [], opening, frames, true);
      frame.text = step.conclusion;
    }
    frames.push(frame);
    last = frame;
  }
  return last;
}

/** @type {(frame: Frame | undefined) => Frame[]} the frames whose marks stand at a frame, oldest first */
export function lineage(frame) {
  const frames = [];
  for (let at = frame; at; at = at.after) frames.push(at);
  return frames.reverse();
}
