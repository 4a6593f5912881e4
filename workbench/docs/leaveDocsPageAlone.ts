/** In the frame of a story on a docs page, keeps the story from acting on that page. */
export function leaveDocsPageAlone(): void {
  if (!window.frameElement?.hasAttribute('data-story-frame')) return;
  // Storybook takes its parent for the manager, and would echo each change of args back to it.
  window.parent = window;
  // A `play` function that moves the focus would scroll the page to its frame.
  const { focus } = HTMLElement.prototype;
  HTMLElement.prototype.focus = function (options) {
    focus.call(this, { ...options, preventScroll: true });
  };
}
