import type { Page } from '@playwright/test';

/** Call it before the page loads. */
export const watchMilestones = (page: Page) =>
  page.addInitScript(() =>
    new MutationObserver(() => {
      if (!document.querySelector('[data-timeline]')) return;
      for (const name of document.querySelector('progress') ? ['shown'] : ['shown', 'counted'])
        if (!performance.getEntriesByName(name).length) performance.mark(name);
    }).observe(document, { childList: true, subtree: true }),
  );

/** Milliseconds from navigation until the timeline is there, and until its progress bar has gone. */
export const milestonesOf = (page: Page) =>
  page.evaluate(() => {
    const [shown, counted] = ['shown', 'counted'].map(
      (name) => performance.getEntriesByName(name)[0].startTime,
    );
    return { shown, counted };
  });
