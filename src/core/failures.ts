const REASONS: Record<string, string> = {
  ENOSPC: "the disk is full",
  EDQUOT: "the disk is full",
  EFBIG: "the file would be too large",
  EROFS: "the folder is read-only",
  EACCES: "permission was denied",
  EPERM: "permission was denied",
  ENOTDIR: "there is a file where a folder should be",
  EEXIST: "there is a file where a folder should be",
  EISDIR: "there is a folder where a file should be",
  ENOENT: "the file or folder is missing",
  EPIPE: "nothing is reading it",
  ELOOP: "its links go round in a circle",
  ENAMETOOLONG: "the name is too long",
  ERR_ENCODING_INVALID_ENCODED_DATA: "it is not UTF-8 text; save it again with the encoding set to UTF-8",
};

/** A failure of the system's, in plain words that follow "because". */
export const reasonFor = ({ code = "", message }: Error & { code?: string }): string => REASONS[code] ?? message;
