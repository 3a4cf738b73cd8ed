<?xml version="1.0" encoding="utf-8"?>
<manifest xmlns:android="http://schemas.android.com/apk/res/android" package="%s">
  <uses-feature android:glEsVersion="0x00030000" android:required="true"/>
  <uses-feature android:name="android.hardware.touchscreen" android:required="false"/>%s
  <application android:label="@string/copra_title" android:appCategory="game"%s
      android:theme="@android:style/Theme.Material.NoActionBar">
    <!-- The game follows all these changes by itself, so its Activity need not be made again. -->
    <activity android:name="%s" android:exported="true"
        android:launchMode="singleTask" android:screenOrientation="%s"
        android:configChanges="orientation|screenSize|smallestScreenSize|screenLayout|density|fontScale|keyboard|keyboardHidden|navigation|uiMode|locale|layoutDirection">
      <intent-filter>
        <action android:name="android.intent.action.MAIN"/>
        <category android:name="android.intent.category.LAUNCHER"/>
      </intent-filter>
    </activity>
  </application>
</manifest>
