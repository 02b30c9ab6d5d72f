/** Asks the user for files. Resolves with none if they cancel. */
export function chooseFiles(accept = ''): Promise<File[]> {
  const input = Object.assign(document.createElement('input'), { type: 'file', multiple: true, accept });
  return new Promise((resolve) => {
    input.onchange = input.oncancel = () => resolve([...input.files!]);
    input.click();
  });
}
