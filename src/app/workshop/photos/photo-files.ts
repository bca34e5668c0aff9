/** By what the files claim to be. Some systems give a HEIC file no type. */
export function holdsPhotos(files: FileList): boolean {
  return [...files].some(({ type, name }) => type.startsWith('image/') || /\.hei[cf]$/i.test(name));
}
