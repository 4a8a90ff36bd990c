// A little more than a portrait keeps.
const [SHORTER, LONGER] = [512, 1024];

/**
 * Makes a photo small enough to send over any connection, upright and without its location.
 * @param {Blob} file
 * @returns {Promise<Blob | null>} Null if this browser cannot read it.
 */
export async function shrunk(file) {
  const image = Object.assign(new Image(), { src: URL.createObjectURL(file) });
  try {
    await image.decode();
    const { width, height } = image;
    const scale = Math.min(1, SHORTER / Math.min(width, height), LONGER / Math.max(width, height));
    const canvas = document.createElement("canvas");
    canvas.width = Math.ceil(width * scale);
    canvas.height = Math.ceil(height * scale);
    const pen = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
    pen.imageSmoothingQuality = "high";
    pen.drawImage(image, 0, 0, canvas.width, canvas.height);
    // Any other kind may be partly transparent.
    const kind = /jpeg|hei[cf]/.test(file.type) ? "image/jpeg" : "image/png";
    return await new Promise((done) => canvas.toBlob(done, kind, 0.95));
  } catch {
    return null;
  } finally {
    URL.revokeObjectURL(image.src);
  }
}
