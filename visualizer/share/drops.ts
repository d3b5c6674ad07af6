import './drops.css';

/** `dragover` repeats more often than this while a file is held over the page. No event says reliably that it left. */
const quietMs = 400;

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
    open(file);
  });
}
