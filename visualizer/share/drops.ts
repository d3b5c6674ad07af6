import './drops.css';

/** `dragover` repeats more often than this while a file is held over the page. No event says reliably that it left. */
const quietMs = 400;

let claimed: ((dropped: DataTransfer) => void) | undefined;

/** Gives what is dropped to `take` and not to `onDrop`, until the function that it returns is called. */
export function claimDrops(invitation: string, take: (dropped: DataTransfer) => void): () => void {
  const { style } = document.documentElement;
  claimed = take;
  style.setProperty('--drop-invitation', JSON.stringify(invitation));
  return () => {
    claimed = undefined;
    style.removeProperty('--drop-invitation');
  };
}

/** Takes a file that is dropped anywhere on the page. */
export function onDrop(open: (file: File) => void): void {
  const { classList } = document.documentElement;
  let timer: number | undefined;
  addEventListener('dragover', (event) => {
    if (!event.dataTransfer?.types.includes('Files')) return;
    event.preventDefault();
    classList.add('dropping');
    clearTimeout(timer);
    timer = window.setTimeout(() => classList.remove('dropping'), quietMs);
  });
  addEventListener('drop', (event) => {
    const file = event.dataTransfer?.files[0];
    if (!file) return;
    event.preventDefault();
    classList.remove('dropping');
    if (claimed && event.dataTransfer) claimed(event.dataTransfer);
    else open(file);
  });
}
