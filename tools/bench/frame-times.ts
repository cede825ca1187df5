import type { Page } from '@playwright/test';

export type Action = 'scrubbing' | 'zooming' | 'playing' | 'stepping' | 'zooming the baseline';

export interface FrameTimes {
  /** From the start of each frame until the main thread has drawn it and is free again. */
  work: number[];
  /** From the start of each frame to the start of the next. */
  gaps: number[];
}

/** Acts once in every frame, as a fast hand would, and times the frames. */
export function timeFrames(page: Page, action: Action, frames: number): Promise<FrameTimes> {
  return page.evaluate(
    async ([action, frames]) => {
      const timeline = document.querySelector<HTMLInputElement>('[data-timeline]')!;
      const tree = document.querySelector('[role=application]')!;
      const box = tree?.getBoundingClientRect();
      const actions: Record<Action, (frame: number) => void> = {
        scrubbing(frame) {
          timeline.value = String(
            Math.round(Number(timeline.max) * (0.5 - 0.49 * Math.cos(frame / 23))),
          );
          timeline.dispatchEvent(new Event('input', { bubbles: true }));
        },
        // In until single nodes have boards, and out again.
        zooming(frame) {
          const deltaY =
            (Math.floor(frame / 75) % 2 ? 1 : -1) * 6.6 * Math.log2(Number(timeline.max) / 50);
          const at = { clientX: box.left + box.width * 0.4, clientY: box.top + box.height * 0.6 };
          tree.dispatchEvent(
            new WheelEvent('wheel', { ...at, deltaY, bubbles: true, cancelable: true }),
          );
        },
        playing: () => document.querySelector<HTMLElement>('[aria-label=Play]')?.click(),
        // As a held key would. The lens glides in the frames between.
        stepping(frame) {
          if (frame % 2) return;
          const key = { key: 'ArrowRight', bubbles: true, cancelable: true };
          document.body.dispatchEvent(new KeyboardEvent('keydown', key));
        },
        'zooming the baseline': (frame) =>
          document
            .querySelector('g')!
            .setAttribute(
              'transform',
              `translate(340 190) scale(${1.15 ** frame}) translate(-340 -190)`,
            ),
      };

      const times: FrameTimes = { work: [], gaps: [] };
      const { port1, port2 } = new MessageChannel();
      let lastStart: number | undefined;
      for (let frame = 0; frame <= frames; frame++) {
        const start = await new Promise<number>((resolve) => requestAnimationFrame(resolve));
        actions[action](frame);
        // A message is handled only once the frame has been rendered.
        await new Promise((resolve) => {
          port1.onmessage = resolve;
          port2.postMessage(0);
        });
        if (lastStart !== undefined) {
          times.work.push(performance.now() - start);
          times.gaps.push(start - lastStart);
        }
        lastStart = start;
      }
      if (action === 'scrubbing') timeline.dispatchEvent(new Event('change', { bubbles: true }));
      return times;
    },
    [action, frames] as const,
  );
}

/** To be called before the page loads. Its result gives the page's tasks over 50 ms, as [start, length]. */
export const watchLongTasks = (page: Page) =>
  page.addInitScript(() => {
    const tasks: number[][] = [];
    Object.assign(window, { longTasks: tasks });
    new PerformanceObserver((list) =>
      tasks.push(...list.getEntries().map(({ startTime, duration }) => [startTime, duration])),
    ).observe({ type: 'longtask' });
  });

/** The lengths of the tasks over 50 ms, split at the first paint of the app. */
export async function longTasksOf(page: Page): Promise<{ loading: number[]; after: number[] }> {
  const { tasks, paintedAt } = await page.evaluate(() => ({
    tasks: Reflect.get(window, 'longTasks') as number[][],
    paintedAt: performance.getEntriesByName('first-contentful-paint')[0].startTime,
  }));
  const lengths = (isLoading: boolean) =>
    tasks.filter(([start]) => start < paintedAt === isLoading).map(([, length]) => length);
  return { loading: lengths(true), after: lengths(false) };
}
