/**
 * What is wrong with the look of the page: text that is cut off or too small, and parts that lie on
 * each other. A list that scrolls may hide whole lines, unless nothing may scroll.
 */
export const faultsOfFit = (page, { minFontSize = 0, mayScroll = true } = {}) =>
  page.evaluate(
    ([minFontSize, mayScroll]) => {
      const SLACK = 1.5;
      const faults = [];
      const isShown = (element) =>
        element.checkVisibility({ opacityProperty: true, visibilityProperty: true }) &&
        !element.closest('.unseen, option, title') &&
        getComputedStyle(element).clipPath === 'none';

      const parts = [];
      const texts = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
      while (texts.nextNode()) {
        const { parentElement: element, data } = texts.currentNode;
        if (!data.trim() || !isShown(element)) continue;
        const range = new Range();
        range.selectNode(texts.currentNode);
        const zoom = element.getScreenCTM?.().a ?? 1;
        const size = parseFloat(getComputedStyle(element).fontSize) * zoom;
        const name = `“${data.trim().slice(0, 30)}”`;
        if (size < minFontSize - 0.05) faults.push(`${name} is ${size.toFixed(1)} px`);
        // A font's box has some air above and below its letters.
        for (const { left, right, top, bottom } of range.getClientRects())
          parts.push({
            element,
            name,
            left,
            right,
            top: top + size / 6,
            bottom: bottom - size / 6,
          });
      }
      for (const element of document.querySelectorAll('button, select, input, canvas')) {
        const { left, right, top, bottom } = element.getBoundingClientRect();
        const name = `${element.localName} ${element.ariaLabel ?? element.textContent.trim()}`;
        if (isShown(element)) parts.push({ element, name, left, right, top, bottom });
      }

      const inView = parts.filter((part) => {
        for (let box = part.element.parentElement; box !== document.body; box = box.parentElement) {
          const { overflowX, overflowY, contain } = getComputedStyle(box);
          const clips = overflowX !== 'visible' || /paint|strict|content/.test(contain);
          if (!clips && !box.matches('.card, .app')) continue;
          const { left, right, top, bottom } = box.getBoundingClientRect();
          if (part.left < left - SLACK || part.right > right + SLACK)
            faults.push(`${part.name} is cut off at the side`);
          if (part.top > top - SLACK && part.bottom < bottom + SLACK) continue;
          // The listing's helpers may lie below its main function.
          const isHelper = part.element.closest('.listing') && !part.element.closest('.main');
          const scrolls = overflowY === 'auto' && !part.element.closest('.listing');
          if (!isHelper && !(scrolls && mayScroll)) faults.push(`${part.name} is cut off`);
          return false;
        }
        return true;
      });

      const overlap = (a, b) =>
        Math.min(a.right, b.right) - Math.max(a.left, b.left) > SLACK &&
        Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > SLACK;
      // Some pictures are meant to have a card or a corner of another on them.
      const LAID_OVER =
        '[aria-label=Result], [aria-label=Welcome], [aria-label^="Search "] .board, .inner';
      const isOver = (a, b) =>
        a.element.contains(b.element) ||
        (!!a.element.closest(LAID_OVER) &&
          !b.element.closest(LAID_OVER) &&
          !!b.element.closest('canvas, svg'));
      inView.forEach((a, at) => {
        for (const b of inView.slice(at + 1))
          if (overlap(a, b) && !isOver(a, b) && !isOver(b, a))
            faults.push(`${a.name} overlaps ${b.name}`);
      });
      const { scrollWidth, scrollHeight } = document.documentElement;
      if (scrollWidth > innerWidth || scrollHeight > innerHeight) faults.push('The page scrolls');
      return [...new Set(faults)];
    },
    [minFontSize, mayScroll],
  );
