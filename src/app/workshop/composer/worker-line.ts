import { WorkerMethods, WorkerReply, WorkerRequest } from './messages';

/** Starts the composer's worker and calls its methods. */
export class WorkerLine {
  private readonly worker = new Worker(new URL('./composer.worker', import.meta.url), {
    type: 'module',
  });
  private readonly waiting = new Map<number, (reply: WorkerReply) => void>();
  private nextId = 0;
  private closed = false;

  constructor() {
    this.worker.onmessage = ({ data }: MessageEvent<WorkerReply>) => this.settle(data);
    this.worker.onerror = (event) => {
      event.preventDefault();
      this.close();
    };
  }

  call<Method extends keyof WorkerMethods>(
    method: Method,
    ...values: Parameters<WorkerMethods[Method]>
  ): Promise<ReturnType<WorkerMethods[Method]>> {
    return new Promise((resolve, reject) => {
      const request: WorkerRequest = { id: this.nextId++, method, values };
      this.waiting.set(request.id, (reply) => {
        if ('result' in reply) resolve(reply.result as ReturnType<WorkerMethods[Method]>);
        else reject(new Error('The composer could not finish.', { cause: reply.error }));
      });
      if (this.closed) this.close();
      else this.worker.postMessage(request);
    });
  }

  /** Calls that are still waiting are refused. */
  close(): void {
    this.closed = true;
    this.worker.terminate();
    for (const id of this.waiting.keys()) this.settle({ id, error: 'The worker has stopped.' });
  }

  private settle(reply: WorkerReply): void {
    this.waiting.get(reply.id)?.(reply);
    this.waiting.delete(reply.id);
  }
}
