/** The workers that play a forecast's battles. */
import type { Job, Report } from "../../../engine/simulation/job.ts";
import { sumOf } from "../../../engine/simulation/tally.ts";
import { sum } from "../../../engine/util/lines.ts";
import { memoize } from "../../../engine/util/memo.ts";
import { clamp } from "../../../engine/util/records.ts";
import { Refusal } from "../../../engine/util/refusal.ts";
import type { Forecaster } from "../../games/forecaster.ts";

export interface JobOptions {
  signal?: AbortSignal;
  onProgress?: (share: number) => void;
}

/** A new worker plays its first hundred battles several times as slowly, so one is kept for a while: a fit runs many jobs. */
const KEPT_MS = 30_000;

/** Each with the timer that ends it. */
const idleWorkers = memoize((_kind: Forecaster["Worker"]) => new Map<Worker, number>());

function takeWorker(kind: Forecaster["Worker"]): Worker {
  const idle = idleWorkers(kind);
  const [worker = new kind()] = idle.keys();
  clearTimeout(idle.get(worker));
  idle.delete(worker);
  return worker;
}

function keepWorker(kind: Forecaster["Worker"], worker: Worker): void {
  const end = (): void => {
    idleWorkers(kind).delete(worker);
    worker.terminate();
  };
  idleWorkers(kind).set(worker, window.setTimeout(end, KEPT_MS));
}

/** Gives the last report, or `null` when it was cancelled. */
export async function runJob(
  forecaster: Forecaster,
  job: Job,
  { signal, onProgress }: JobOptions,
): Promise<Report | null> {
  if (signal?.aborted) return null;
  const worker = takeWorker(forecaster.Worker);
  let report: Report | null = null;
  try {
    report = await new Promise<Report | null>((resolve, reject) => {
      const fail = (cause: string): void => reject(new Refusal("MH.Forecast.No.failed", { cause }));
      signal?.addEventListener("abort", () => resolve(null));
      worker.onerror = ({ message }) => fail(message);
      worker.onmessage = ({ data }: MessageEvent<Report>) => {
        if (data.failure) fail(data.failure);
        else if (data.progress < 1) onProgress?.(data.progress);
        else resolve(data);
      };
      worker.postMessage(job);
    });
    return report;
  } finally {
    if (report) keepWorker(forecaster.Worker, worker);
    else worker.terminate();
  }
}

/** A worker takes longer to start and warm up than it saves on fewer battles than this. */
const LEAST_SHARE = 400;
const MAX_WORKERS = 8;

export type ForecastJob = Extract<Job, { kind: "forecast" }>;

/** Shares the battles out among workers. Each battle's dice follow from its number, so the sum is the same however many. */
export async function runPool(forecaster: Forecaster, job: ForecastJob, options: JobOptions): Promise<Report | null> {
  const { battles, sample, ...rest } = job;
  const size = clamp(Math.floor(battles / LEAST_SHARE), 1, Math.min(navigator.hardwareConcurrency, MAX_WORKERS));
  const startOf = (place: number): number => Math.ceil((battles * place) / size);
  const progress = Array<number>(size).fill(0);
  const reports = await Promise.all(
    progress.map((_, place) => {
      const share = {
        ...rest,
        first: startOf(place),
        battles: startOf(place + 1) - startOf(place),
        ...(!place && { sample }),
      };
      const onProgress = (done: number): void => {
        progress[place] = done;
        options.onProgress?.(sum(progress) / size);
      };
      return runJob(forecaster, share, { ...options, onProgress });
    }),
  );
  const tallies = reports.flatMap((report) => report?.tally ?? []);
  return tallies.length < size ? null : { ...reports[0], progress: 1, tally: sumOf(tallies) };
}
