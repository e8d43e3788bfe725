// Asks the engine, which runs in workers so that the page never freezes.

import { byId } from "./dom";
import type { Message, Problem, Questions } from "./protocol";

declare const WORKER_SOURCE: string;

/** So long may unwanted work go on. Stopping it costs what its worker has learned. */
const GRACE_MS = 200;

/** An error of the library, or of the limits. */
export class Refusal extends Error {
  constructor(
    message: string,
    readonly excerpt = "",
  ) {
    super(message);
  }
}

/** A later question has taken the place of this one. */
export class Outdated extends Error {}

async function compile(): Promise<WebAssembly.Module> {
  const text = atob(byId("engine").textContent ?? "");
  const bytes = new Uint8Array(text.length);
  for (let index = 0; index < text.length; index++) bytes[index] = text.charCodeAt(index);
  const unpacked = new Blob([bytes]).stream().pipeThrough(new DecompressionStream("gzip"));
  return WebAssembly.compile(await new Response(unpacked).arrayBuffer());
}

const compiled = compile();
// A page that was opened as a file may not load a worker from another file.
const script = URL.createObjectURL(new Blob([WORKER_SOURCE], { type: "text/javascript" }));

interface Job {
  request: string;
  seconds: number;
  /** Work on the same topic helps the next question, and is left to finish. */
  topic: string | null;
  /** Nobody waits for it, so it shows no progress. */
  quiet: boolean;
  resolve(reply: unknown): void;
  reject(error: Error): void;
}

/** One worker. Only the latest question is answered. */
export class Engine {
  #worker: Worker;
  #running: Job | null = null;
  #waiting: Job | null = null;
  #timers: number[] = [];
  /** Hears what the worker is doing, or `null` when nothing is awaited. */
  onProgress: (stage: string | null) => void = () => {};

  constructor(readonly name: "reader" | "prover") {
    this.#worker = this.#start();
  }

  ask<Name extends keyof Questions>(
    problem: Problem,
    name: Name,
    question: Questions[Name][0],
  ): Promise<Questions[Name][1]> {
    const seconds = Number(byId("seconds", HTMLSelectElement).value);
    const request = JSON.stringify({ problem, seconds, question: { [name]: question } });
    const quiet = name === "prepare";
    const topic = name === "play" || quiet ? JSON.stringify(problem) : null;
    return new Promise((fulfil, reject) => {
      this.#supersede(topic);
      this.#waiting = { request, seconds, topic, quiet, resolve: fulfil as Job["resolve"], reject };
      if (!quiet) this.onProgress("");
      if (!this.#running) this.#advance();
    });
  }

  /** Nobody waits for the answer any longer. With `keep`, a game goes on learning. */
  forget(keep: boolean): void {
    this.#supersede(keep ? (this.#running?.topic ?? null) : null);
    this.onProgress(null);
  }

  cancel(): void {
    const error = new Refusal("Cancelled.");
    this.#waiting?.reject(error);
    this.#waiting = null;
    this.#restart(error);
  }

  #supersede(topic: string | null): void {
    this.#waiting?.reject(new Outdated());
    this.#waiting = null;
    this.#running?.reject(new Outdated());
    if (this.#running && (topic === null || topic !== this.#running.topic)) {
      this.#timers.push(setTimeout(() => this.#restart(new Outdated()), GRACE_MS));
    }
  }

  #start(): Worker {
    const worker = new Worker(script, { name: this.name });
    worker.onmessage = ({ data }: MessageEvent<Message>) => {
      if (worker !== this.#worker) return;
      if ("progress" in data) {
        if (this.#waiting || !this.#running?.quiet) this.onProgress(data.progress);
        return;
      }
      if ("reply" in data) this.#running?.resolve(data.reply);
      else if (data.fatal) return this.#restart(new Refusal(data.error));
      else this.#running?.reject(new Refusal(data.error, data.excerpt));
      this.#advance();
    };
    worker.onerror = () => this.#running?.reject(new Refusal("The browser refused the worker."));
    // A failure is reported by the first question.
    compiled.then((module) => worker.postMessage(module)).catch(() => {});
    return worker;
  }

  #restart(error: Error): void {
    this.#running?.reject(error);
    this.#worker.terminate();
    this.#worker = this.#start();
    this.#advance();
  }

  #advance(): void {
    this.#timers.splice(0).forEach(clearTimeout);
    const [job, worker] = [this.#waiting, this.#worker];
    [this.#running, this.#waiting] = [job, null];
    if (!job) {
      this.onProgress(null);
      return;
    }
    // The provers watch the clock themselves, but the verifier and the lists do not.
    const overdue = new Refusal("The time limit was reached.");
    this.#timers.push(setTimeout(() => this.#restart(overdue), (3 * job.seconds + 5) * 1000));
    compiled.then(
      () => worker.postMessage(job.request),
      (cause) => job.reject(new Refusal(`This browser cannot run the engine (${cause}).`)),
    );
  }
}

/** For what takes no search, so that the board follows the hand while the provers work. */
export const reader = new Engine("reader");
export const prover = new Engine("prover");
