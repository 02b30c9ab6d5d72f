// What covers the view when the game is not in play. The stage's `data-state` chooses which screen shows.
import markup from './screens.html?raw';

/** `level` is the level's address, from which the links to the rest of the site count. */
export function addScreens(stage: HTMLElement, level: string): void {
  stage.insertAdjacentHTML('beforeend', markup);
  for (const link of stage.querySelectorAll<HTMLAnchorElement>('[data-link]')) {
    link.href = new URL(link.dataset.link!, new URL(level, location.href)).href;
  }
}

export function showFailure(stage: HTMLElement, { message }: Error): void {
  const notice = Object.assign(document.createElement('p'), { className: 'failure', role: 'alert' });
  const retry = Object.assign(document.createElement('button'), { className: 'button primary' });
  notice.textContent = `The game could not start. ${message}`;
  retry.textContent = 'Try again';
  retry.addEventListener('click', () => location.reload());
  const buttons = stage.querySelector('.title .buttons')!;
  buttons.before(notice);
  buttons.prepend(retry);
}
